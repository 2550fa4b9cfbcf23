#include "sparseye/image/window.hpp"

#include <algorithm>

#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

Point middleOf(Size size) {
  return Point(static_cast<float>(size.width - 1), static_cast<float>(size.height - 1)) / 2.F;
}

}  // namespace

float interpolate(const Plane& plane, Point pixel) {
  const auto [width, height] = sizeOf(plane);
  const float x = std::clamp(pixel.real(), 0.F, static_cast<float>(width - 1));
  const float y = std::clamp(pixel.imag(), 0.F, static_cast<float>(height - 1));
  const int left = static_cast<int>(x);
  const int top = static_cast<int>(y);
  const int right = std::min(left + 1, width - 1);
  const int bottom = std::min(top + 1, height - 1);
  const auto along = [&](int row) {
    return plane(row, left) + (x - static_cast<float>(left)) * (plane(row, right) - plane(row, left));
  };
  return along(top) + (y - static_cast<float>(top)) * (along(bottom) - along(top));
}

Plane sample(const Plane& plane, const Window& window, Size size) {
  const auto width = static_cast<float>(plane.cols());
  const Point right = window.across * width / static_cast<float>(size.width);
  const Point down = right * Point(0, 1);
  const Point origin = middleOf(sizeOf(plane)) + window.centre * width - right * middleOf(size);
  Plane view(size.height, size.width);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      view(y, x) = interpolate(plane, origin + static_cast<float>(y) * down + static_cast<float>(x) * right);
    }
  }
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
