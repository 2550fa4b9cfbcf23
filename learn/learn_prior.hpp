#pragma once

#include "eyes/prior.hpp"
#include "london.hpp"
#include "random.hpp"

namespace sparseye::learn {

Prior learnPrior(const std::vector<Eye>& eyes, Random& random);

}  // namespace sparseye::learn
