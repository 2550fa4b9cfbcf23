#include "sparseye/solvers/coherence.hpp"

#include <algorithm>
#include <cmath>

namespace sparseye {

double mutualCoherence(const Dictionary& dictionary) {
  const Vector& scales = dictionary.inverseNorms();
  double most = 0;
  for (Index i = 1; i < dictionary.size(); ++i) {
    most = std::max(most, scales[i] * dictionary.gramRow(i).cwiseProduct(scales).head(i).lpNorm<Eigen::Infinity>());
  }
  return std::min(most, 1.0);
}

double leastCoherence(const Dictionary& dictionary) {
  const auto m = static_cast<double>(dictionary.dimension());
  const auto n = static_cast<double>(dictionary.size());
  return n > m ? std::sqrt((n - m) / (m * (n - 1))) : 0;
}

double sparsityBound(const Dictionary& dictionary) {
  return std::min(1 / leastCoherence(dictionary) + 1, static_cast<double>(dictionary.size()));
}

Index guaranteedSparsity(const Dictionary& dictionary, double coherence) {
  constexpr double kRounding = 1e-9;  // The bound is strict, and duplicates meet it exactly.
  const double below = std::ceil((1 + 1 / coherence) / 2 - kRounding) - 1;
  return static_cast<Index>(std::min(below, static_cast<double>(dictionary.size())));
}

}  // namespace sparseye
