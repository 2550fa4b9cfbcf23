#pragma once

#include "sparseye/evaluation/evaluate.hpp"

namespace sparseye {

/// `leaks` is the number of probe images that are copies of enrolled ones.
std::vector<std::string> noticesOn(const Evaluation& evaluation, std::size_t leaks);

}  // namespace sparseye
