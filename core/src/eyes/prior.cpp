#include "eyes/prior.hpp"

#include "kernel.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

// Adds each direction, times its amount and its product with `values`, to `sum`: four at a time, while they are cached.
SPARSEYE_KERNEL void project(const Quantised& pairs, const float* amounts, const float* values, float* sum) {
  // NOLINTBEGIN(bugprone-signed-char-misuse)
  const auto high = [](std::int8_t pair) { return static_cast<float>(int{pair} >> 4); };
  const auto low = [](std::int8_t pair) { return static_cast<float>((int{pair} & 15) - 8); };
  // NOLINTEND(bugprone-signed-char-misuse)
  for (Index k = 0; k + 2 <= pairs.cols(); k += 2) {
    const std::int8_t* first = &pairs(0, k);
    const std::int8_t* second = &pairs(0, k + 1);
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
#pragma omp simd reduction(+ : a, b, c, d)
    for (Index i = 0; i < kDescriptorLength; ++i) {
      a += values[i] * high(first[i]);
      b += values[i] * low(first[i]);
      c += values[i] * high(second[i]);
      d += values[i] * low(second[i]);
    }
    a *= amounts[2 * k];
    b *= amounts[2 * k + 1];
    c *= amounts[2 * k + 2];
    d *= amounts[2 * k + 3];
#pragma omp simd
    for (Index i = 0; i < kDescriptorLength; ++i) {
      sum[i] += (a * high(first[i]) + b * low(first[i])) + (c * high(second[i]) + d * low(second[i]));
    }
  }
}

}  // namespace

Descriptor Prior::weigh(Descriptor descriptor) const {
  forEachBlock(descriptor, [&](std::size_t, auto& histograms, Index firstCell) {
    const Eigen::VectorXf scales = cellScales.segment(firstCell, histograms.cols());
    const Eigen::VectorXf shared = histograms * scales.cwiseAbs2() / scales.squaredNorm();
    histograms = (histograms.colwise() - shared) * scales.asDiagonal();
  });
  return descriptor;
}

Descriptor Prior::shrinkNuisances(const Descriptor& weighed) const {
  const Descriptor scaled = weighed.cwiseProduct(steps);
  Descriptor nuisance = Descriptor::Zero(kDescriptorLength);
  project(nuisances, shrinkage.data(), scaled.data(), nuisance.data());
  return weighed - nuisance.cwiseProduct(steps);
}

Descriptor Prior::embed(const Descriptor& descriptor) const {
  Descriptor vector = shrinkNuisances(weigh(descriptor - mean));
  forEachBlock(vector, [&](std::size_t, auto& histograms, Index cell) {
    for (auto histogram : histograms.colwise()) histogram *= cellNorms[cell++] / (histogram.norm() + 1e-9F);
  });
  return vector.normalized();
}

}  // namespace sparseye
