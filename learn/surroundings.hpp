#pragma once

#include "random.hpp"
#include "sparseye/image/image.hpp"

/// What flat studio light and a close crop leave out. These take and give crops as variation.hpp does.
namespace sparseye::learn {

/// Lights a rough model of the face's shape from one side.
Plane withRelief(const Plane& crop, Random& random);

/// Sweeps a lock of long hair across one upper corner.
Plane withSweptHair(const Plane& crop, Random& random);

/// Ends the face at the temple, in hair and then a wall.
Plane withEdgeOfFace(const Plane& crop, Random& random);

}  // namespace sparseye::learn
