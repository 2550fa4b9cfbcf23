#pragma once

#include "eyes/face_model.hpp"
#include "london.hpp"
#include "random.hpp"

namespace sparseye::learn {

FaceModel learnFaces(std::vector<Sitting> sittings, Random& random);

}  // namespace sparseye::learn
