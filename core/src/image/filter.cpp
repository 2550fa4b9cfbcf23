#include "sparseye/image/filter.hpp"

#include <algorithm>
#include <cmath>

#include "kernel.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

// out[i] = Σ taps[k] · in[i + k · step]. A whole padded plane goes through as one long row.
SPARSEYE_KERNEL void correlate(const float* in, Index step, const Taps& taps, float* out, Index count) {
  constexpr Index kRun = 32;  // Its sums stay in registers.
  Index first = 0;
  for (; first + kRun <= count; first += kRun) {
    std::array<float, kRun> sums{};
    for (Index k = 0; k < taps.size(); ++k) {
      const float* source = in + first + k * step;
#pragma omp simd
      for (Index i = 0; i < kRun; ++i) sums[i] += taps[k] * source[i];
    }
    std::ranges::copy(sums, out + first);
  }
  for (; first < count; ++first) {
    float sum = 0;
    for (Index k = 0; k < taps.size(); ++k) sum += taps[k] * in[first + k * step];
    out[first] = sum;
  }
}

}  // namespace

Plane filterAcross(const Plane& plane, const Taps& taps) {
  const Index radius = taps.size() / 2;
  Plane padded(plane.rows(), plane.cols() + 2 * radius);
  for (Index y = 0; y < plane.rows(); ++y) {
    float* out = std::fill_n(&padded(y, 0), radius, plane(y, 0));
    std::fill_n(std::copy_n(&plane(y, 0), plane.cols(), out), radius, plane(y, plane.cols() - 1));
  }
  Plane filtered(padded.rows(), padded.cols());
  correlate(padded.data(), 1, taps, filtered.data(), padded.size() - 2 * radius);
  return filtered.leftCols(plane.cols());
}

Plane filterDown(const Plane& plane, const Taps& taps) {
  const Index radius = taps.size() / 2;
  Plane padded(plane.rows() + 2 * radius, plane.cols());
  for (Index y = 0; y < padded.rows(); ++y)
    padded.row(y) = plane.row(std::clamp<Index>(y - radius, 0, plane.rows() - 1));
  Plane filtered(plane.rows(), plane.cols());
  correlate(padded.data(), plane.cols(), taps, filtered.data(), filtered.size());
  return filtered;
}

Taps tapOffsets(int radius) {
  return Taps::LinSpaced(2 * radius + 1, static_cast<float>(-radius), static_cast<float>(radius));
}

Taps gaussianTaps(float sigma) {
  if (sigma <= 0) return Taps::Ones(1);
  const Taps bell = (-(tapOffsets(static_cast<int>(std::ceil(2.5F * sigma))) / sigma).square() / 2).exp();
  return bell / bell.sum();
}

Plane blur(const Plane& plane, float sigma) {
  const Taps taps = gaussianTaps(sigma);
  return filterAcross(filterDown(plane, taps), taps);
}

}  // namespace sparseye
