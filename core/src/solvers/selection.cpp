#include "solvers/selection.hpp"

#include <algorithm>
#include <cmath>

#include "sparseye/error.hpp"

namespace sparseye {

std::vector<Index> largest(const Vector& values, Index count) {
  std::vector<Index> indices = supportOf(values);
  const auto end = indices.begin() + std::min<Index>(count, std::ssize(indices));
  std::ranges::partial_sort(indices, end, {}, [&](Index i) { return std::pair(-std::abs(values[i]), i); });
  indices.erase(end, indices.end());
  return indices;
}

Index checkedSparsity(const Dictionary& dictionary, int sparsity) {
  checkOption(sparsity >= 1, "sparsity", sparsity, "at least 1");
  return std::min<Index>(sparsity, dictionary.size());
}

}  // namespace sparseye
