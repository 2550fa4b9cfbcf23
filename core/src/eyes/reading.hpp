#pragma once

#include "eyes/prior.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye {

struct EyeReading {
  Descriptor vector;  ///< Of unit length.
  Plane view;
};

/// Reads an eye of either side as a left one. Where the side is in doubt there is a second reading, of the mirror
/// image. Throws UnusableImage, with the reason, for a crop that is tiny, blank, very blurred or not of an eye.
std::vector<EyeReading> readEye(const Plane& gray, const Window& start);

}  // namespace sparseye
