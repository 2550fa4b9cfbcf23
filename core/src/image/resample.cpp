#include "sparseye/image/resample.hpp"

#include <algorithm>
#include <cmath>

#include "kernel.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

// For each target pixel along one axis, the first source pixel that it draws on and the weights from there on.
struct Footprints {
  std::vector<Index> first;
  Plane weights;
};

// Both cases integrate a box over the source pixels: as wide as the target pixel when shrinking, and one source pixel
// wide, which is linear interpolation, when enlarging.
Footprints footprintsFor(int from, int to) {
  const double scale = static_cast<double>(from) / to;
  const double radius = std::max(scale, 1.0) / 2;
  const Index count = std::min<Index>(from, from % to == 0 ? from / to : from / to + 2);
  Footprints footprints{std::vector<Index>(static_cast<std::size_t>(to)), Plane(to, count)};
  for (int i = 0; i < to; ++i) {
    const double left = std::max((i + 0.5) * scale - radius, 0.0);
    const double right = std::min<double>((i + 0.5) * scale + radius, from);
    const Index first = footprints.first[i] = std::min(static_cast<Index>(left), from - count);
    for (Index k = 0; k < count; ++k) {
      const auto pixel = static_cast<double>(first + k);
      const double overlap = std::min(right, pixel + 1) - std::max(left, pixel);
      footprints.weights(i, k) = static_cast<float>(std::max(overlap, 0.0) / (right - left));
    }
  }
  return footprints;
}

SPARSEYE_KERNEL void accumulate(float* sum, const std::uint8_t* row, float weight, Index count) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) sum[i] += weight / 255 * static_cast<float>(row[i]);
}

SPARSEYE_KERNEL void accumulate(float* sum, const float* row, float weight, Index count) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) sum[i] += weight * row[i];
}

template <std::size_t Channels, class Value>
std::array<Plane, Channels> resampleInterleaved(const Value* source, Size from, Size to) {
  checkImageSize(from);
  checkImageSize(to);
  const Footprints down = footprintsFor(from.height, to.height);
  const Footprints across = footprintsFor(from.width, to.width);
  std::array<Plane, Channels> planes;
  for (Plane& plane : planes) plane.resize(to.height, to.width);

  Eigen::ArrayXf row(from.width * Index{Channels});
  const auto shrinkRow = [&](Index y, auto taps) {
    for (Index x = 0; x < to.width; ++x) {
      const float* pixel = &row[across.first[x] * Index{Channels}];
      std::array<float, Channels> sum{};
      for (Index k = 0; k < taps; ++k) {
        for (float& channel : sum) channel += across.weights(x, k) * *pixel++;
      }
      for (std::size_t c = 0; c < Channels; ++c) planes[c](y, x) = sum[c];
    }
  };
  for (Index y = 0; y < to.height; ++y) {
    row.setZero();
    for (Index k = 0; k < down.weights.cols(); ++k) {
      accumulate(row.data(), source + (down.first[y] + k) * row.size(), down.weights(y, k), row.size());
    }
    switch (across.weights.cols()) {  // Short loops of known length are several times as fast.
      case 2:
        shrinkRow(y, std::integral_constant<Index, 2>());
        break;
      case 3:
        shrinkRow(y, std::integral_constant<Index, 3>());
        break;
      case 4:
        shrinkRow(y, std::integral_constant<Index, 4>());
        break;
      default:
        shrinkRow(y, across.weights.cols());
    }
  }
  return planes;
}

}  // namespace

Plane resample(const Plane& plane, Size size) {
  return std::move(resampleInterleaved<1>(plane.data(), sizeOf(plane), size)[0]);
}

RgbPlanes resample(const Image& image, Size size) {
  checkOption(image.rgb.size() == 3 * image.size.area(), "the number of bytes", static_cast<double>(image.rgb.size()),
              "width × height × 3");
  return resampleInterleaved<3>(image.rgb.data(), image.size, size);
}

Size fitWithin(Size size, int maxSide) {
  const double scale = static_cast<double>(maxSide) / std::max({size.width, size.height, maxSide});
  const auto shrink = [&](int side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
  return {shrink(size.width), shrink(size.height)};
}

}  // namespace sparseye
