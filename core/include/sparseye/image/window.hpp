#pragma once

#include <complex>

#include "sparseye/image/image.hpp"

namespace sparseye {

/// x + iy, with y downwards.
using Point = std::complex<float>;

/// A rectangle on a picture, which may be turned. Lengths are in widths of that picture, measured from its centre, so
/// the default is the whole width.
struct Window {
  Point centre = 0;
  Point across = 1;  ///< From the middle of the window's left side to the middle of its right side.

  /// Where `inner`, a window on this window, lies on the picture.
  Window operator*(const Window& inner) const { return {centre + across * inner.centre, across * inner.across}; }
  /// The picture, as a window on this window.
  [[nodiscard]] Window inverse() const { return {-centre / across, 1.F / across}; }
};

/// Bilinear, with the edge pixels repeated beyond the border. Pixel (0, 0) has its centre at 0 + 0i.
float interpolate(const Plane& plane, Point pixel);

/// What the window shows, at this size. It does not smooth, so the window's pixels should be about the plane's size.
Plane sample(const Plane& plane, const Window& window, Size size);

/// The same at any scale: the plane is shrunk first where it has to be.
Plane cut(const Plane& plane, const Window& window, Size size);

Plane mirror(const Plane& plane);
/// The same part of the mirrored picture.
inline Window mirror(const Window& window) { return {-std::conj(window.centre), std::conj(window.across)}; }

}  // namespace sparseye
