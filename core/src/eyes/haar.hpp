#pragma once

#include <functional>

#include "sparseye/image/window.hpp"

namespace sparseye {

/// The side, in pixels, of the square that the cascade judges. It holds a face from forehead to chin.
constexpr int kHaarSide = 20;

/// The centres, in pixels, of the squares in which Lienhart's Viola–Jones cascade sees an upright face. It tries every
/// square on every other row whose centre is in the convex region `wanted`. A square may hang over the border by
/// `overhang` pixels.
std::vector<Point> scanForFaces(const Plane& gray, int overhang, const std::function<bool(Point)>& wanted);

}  // namespace sparseye
