#include "solvers/selection.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "sparseye/error.hpp"

namespace sparseye {

std::vector<Index> largest(const Vector& values, Index count) {
  std::vector<Index> indices = supportOf(values);
  const auto end = indices.begin() + std::min<Index>(count, std::ssize(indices));
  std::ranges::partial_sort(indices, end, {}, [&](Index i) { return std::pair(-std::abs(values[i]), i); });
  indices.erase(end, indices.end());
  return indices;
}

std::vector<Index> greatest(const Vector& values, Index count) {
  std::vector<Index> indices(values.size());
  std::iota(indices.begin(), indices.end(), 0);
  if (count >= values.size()) return indices;
  std::ranges::nth_element(indices, indices.begin() + count, {}, [&](Index i) { return std::pair(-values[i], i); });
  indices.resize(count);
  std::ranges::sort(indices);
  return indices;
}

Index checkedSparsity(const Dictionary& dictionary, int sparsity) {
  checkOption(sparsity >= 1, "sparsity", sparsity, "at least 1");
  return std::min<Index>(sparsity, dictionary.size());
}

}  // namespace sparseye
