#include "sparseye/image/window.hpp"

#include <algorithm>

#include "kernel.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

Point middleOf(Size size) {
  return Point(static_cast<float>(size.width - 1), static_cast<float>(size.height - 1)) / 2.F;
}

// Bilinear interpolation, in two steps. At the far edges the last pixel has all the weight, as the second of its pair.
struct Interpolator {
  const float* values;
  Size size;

  struct Place {
    int corner;
    float rightward;
    float downward;
  };

  [[nodiscard]] Place locate(float x, float y) const {
    x = std::min(std::max(0.F, x), static_cast<float>(size.width - 1));
    y = std::min(std::max(0.F, y), static_cast<float>(size.height - 1));
    const int left = std::min(static_cast<int>(x), std::max(size.width - 2, 0));
    const int top = std::min(static_cast<int>(y), std::max(size.height - 2, 0));
    return {top * size.width + left, x - static_cast<float>(left), y - static_cast<float>(top)};
  }

  [[nodiscard]] float blend(int corner, float rightward, float downward) const {
    const int across = size.width > 1 ? 1 : 0;
    const auto along = [&](int left) { return values[left] + rightward * (values[left + across] - values[left]); };
    const float top = along(corner);
    return top + downward * (along(corner + (size.height > 1 ? size.width : 0)) - top);
  }
};

// Locating vectorises everywhere and fetching does not, so they take turns.
SPARSEYE_KERNEL void interpolateRow(Interpolator plane, Point first, Point step, float* result, int count) {
  constexpr int kRun = 32;
  std::array<int, kRun> corners{};
  std::array<float, kRun> rightward{};
  std::array<float, kRun> downward{};
  for (int start = 0; start < count; start += kRun) {
    for (int i = 0; i < kRun; ++i) {
      const auto steps = static_cast<float>(start + i);
      const auto place = plane.locate(first.real() + steps * step.real(), first.imag() + steps * step.imag());
      corners[i] = place.corner;
      rightward[i] = place.rightward;
      downward[i] = place.downward;
    }
    const int run = std::min(kRun, count - start);
#pragma omp simd
    for (int i = 0; i < run; ++i) result[start + i] = plane.blend(corners[i], rightward[i], downward[i]);
  }
}

}  // namespace

float interpolate(const Plane& plane, Point pixel) {
  const Interpolator interpolator{plane.data(), sizeOf(plane)};
  const auto [corner, rightward, downward] = interpolator.locate(pixel.real(), pixel.imag());
  return interpolator.blend(corner, rightward, downward);
}

Plane sample(const Plane& plane, const Window& window, Size size) {
  const auto width = static_cast<float>(plane.cols());
  const Point right = window.across * width / static_cast<float>(size.width);
  const Point down = right * Point(0, 1);
  const Point origin = middleOf(sizeOf(plane)) + window.centre * width - right * middleOf(size);
  Plane view(size.height, size.width);
  for (int y = 0; y < size.height; ++y)
    interpolateRow({plane.data(), sizeOf(plane)}, origin + static_cast<float>(y) * down, right, &view(y, 0),
                   size.width);
  return view;
}

Plane cut(const Plane& plane, const Window& window, Size size) {
  const float step = std::abs(window.across) * static_cast<float>(plane.cols()) / static_cast<float>(size.width);
  if (step <= 1) return sample(plane, window, size);
  const auto longSide = static_cast<float>(std::max(plane.rows(), plane.cols()));
  return sample(resample(plane, fitWithin(sizeOf(plane), static_cast<int>(std::ceil(longSide / step)))), window, size);
}

Plane mirror(const Plane& plane) { return plane.rowwise().reverse(); }

}  // namespace sparseye
