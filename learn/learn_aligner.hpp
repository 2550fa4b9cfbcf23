#pragma once

#include "eyes/eye_model.hpp"
#include "london.hpp"
#include "random.hpp"

namespace sparseye::learn {

/// Fills in the model's aligner and leftness.
void learnAligner(const std::vector<Eye>& eyes, Random& random, EyeModel& model);

}  // namespace sparseye::learn
