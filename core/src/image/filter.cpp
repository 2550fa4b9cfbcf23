#include "sparseye/image/filter.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "kernel.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

constexpr Index kRun = 16;  // The shortest row that takes no detour. Every vector width divides it.

// filtered(y, x) = Σ taps[k] · source(y, k)[x], for rows that are at least kRun long.
template <class Source>
Plane correlate(Index rows, Index cols, const Taps& taps, const Source& source) {
  Plane filtered(rows, cols);
  vectorised([=, weights = taps.data(), count = taps.size(), out = filtered.data()]<int Bytes> {
    using Lanes = Pack<float, Bytes>;
    // A short last run overlaps the one before, so that no pixel is left to scalar code.
    const auto run = [&]<Index Packs>(Index y, Index first) {
      std::array<typename Lanes::Values, Packs> sums{};
      std::array<Index, Packs> starts{};
      unrolled<Packs>([&](Index p) { starts[p] = first + p * Lanes::kLanes; });
      starts.back() = std::min(starts.back(), cols - Lanes::kLanes);
      for (Index k = 0; k < count; ++k) {
        const float* values = source(y, k);
        unrolled<Packs>([&](Index p) { sums[p] += weights[k] * Lanes::load(values + starts[p]); });
      }
      unrolled<Packs>([&](Index p) { Lanes::store(out + y * cols + starts[p], sums[p]); });
    };
    for (Index y = 0; y < rows; ++y) {
      Index x = 0;
      for (; x + 4 * Lanes::kLanes < cols; x += 5 * Lanes::kLanes) run.template operator()<5>(y, x);
      for (; x + 2 * Lanes::kLanes < cols; x += 3 * Lanes::kLanes) run.template operator()<3>(y, x);
      for (; x < cols; x += Lanes::kLanes) run.template operator()<1>(y, x);
    }
  });
  return filtered;
}

// With its edge pixels repeated.
Plane padded(const Plane& plane, Index left, Index right) {
  Plane result(plane.rows(), left + plane.cols() + right);
  for (Index y = 0; y < plane.rows(); ++y) {
    float* out = std::fill_n(&result(y, 0), left, plane(y, 0));
    std::fill_n(std::copy_n(&plane(y, 0), plane.cols(), out), right, plane(y, plane.cols() - 1));
  }
  return result;
}

}  // namespace

Plane filterAcross(const Plane& plane, const Taps& taps) {
  const Index cols = std::max(plane.cols(), kRun);
  const Plane wide = padded(plane, taps.size() / 2, taps.size() / 2 + cols - plane.cols());
  Plane filtered = correlate(plane.rows(), cols, taps, [values = wide.data(), stride = wide.cols()](Index y, Index k) {
    return values + y * stride + k;
  });
  filtered.conservativeResize(Eigen::NoChange, plane.cols());
  return filtered;
}

Plane filterDown(const Plane& plane, const Taps& taps, int step) {
  if (plane.cols() < kRun) return filterDown(padded(plane, 0, kRun), taps, step).leftCols(plane.cols());
  std::vector<const float*> rows(plane.rows() + taps.size() - 1);
  for (Index y = 0; y < std::ssize(rows); ++y)
    rows[y] = &plane(std::clamp<Index>(y - taps.size() / 2, 0, plane.rows() - 1), 0);
  return correlate((plane.rows() + step - 1) / step, plane.cols(), taps,
                   [rows = rows.data(), step](Index y, Index k) { return rows[y * step + k]; });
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
