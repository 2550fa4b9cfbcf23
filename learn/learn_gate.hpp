#pragma once

#include "eyes/eye_model.hpp"
#include "london.hpp"
#include "random.hpp"

namespace sparseye::learn {

/// The whole faces supply the non-eyes. The model's aligner and prior must be in place.
Gate learnGate(const std::vector<Eye>& eyes, const std::vector<Plane>& faces, const EyeModel& model, Random& random);

}  // namespace sparseye::learn
