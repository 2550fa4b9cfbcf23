#include "eyes/prior.hpp"

#include "kernel.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

// Four directions at a time, while they are in the cache. They are orthogonal, so the order does not matter.
SPARSEYE_KERNEL void shrinkAlong(const Quantised& directions, const float* amounts, float* values) {
  const Index length = directions.rows();
  for (Index k = 0; k + 4 <= directions.cols(); k += 4) {
    const std::int8_t* a = &directions(0, k);
    const std::int8_t* b = a + length;
    const std::int8_t* c = b + length;
    const std::int8_t* d = c + length;
    float wa = 0;
    float wb = 0;
    float wc = 0;
    float wd = 0;
#pragma omp simd reduction(+ : wa, wb, wc, wd)
    for (Index i = 0; i < length; ++i) {
      wa += values[i] * static_cast<float>(a[i]);
      wb += values[i] * static_cast<float>(b[i]);
      wc += values[i] * static_cast<float>(c[i]);
      wd += values[i] * static_cast<float>(d[i]);
    }
    wa *= amounts[k];
    wb *= amounts[k + 1];
    wc *= amounts[k + 2];
    wd *= amounts[k + 3];
#pragma omp simd
    for (Index i = 0; i < length; ++i) {
      values[i] -= (wa * static_cast<float>(a[i]) + wb * static_cast<float>(b[i])) +
                   (wc * static_cast<float>(c[i]) + wd * static_cast<float>(d[i]));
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

Descriptor Prior::shrinkNuisances(Descriptor weighed) const {
  shrinkAlong(nuisances, shrinkage.data(), weighed.data());
  return weighed;
}

Descriptor Prior::embed(const Descriptor& descriptor) const {
  Descriptor vector = shrinkNuisances(weigh(descriptor - mean));
  forEachBlock(vector, [&](std::size_t, auto& histograms, Index cell) {
    for (auto histogram : histograms.colwise()) histogram *= cellNorms[cell++] / (histogram.norm() + 1e-9F);
  });
  return vector.normalized();
}

}  // namespace sparseye
