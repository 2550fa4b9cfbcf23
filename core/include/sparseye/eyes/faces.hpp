#pragma once

#include "sparseye/image/window.hpp"

namespace sparseye {

struct Face {
  /// The pupils, in pixels, with pixel (0, 0) centred on 0 + 0i. The picture's left one, the person's right, is first.
  std::array<Point, 2> eyes;

  [[nodiscard]] float eyeDistance() const { return std::abs(eyes[1] - eyes[0]); }
  /// The window that runs from pupil to pupil, on a picture of this size. `span * Window{0.5F}` is centred on the
  /// second.
  [[nodiscard]] Window span(Size picture) const;
};

/// The face with this span.
Face faceAt(const Window& span, Size picture);

/// Every face that shows both eyes, largest first. A crop of one eye has none. See docs/eye-finder.md for the limits.
std::vector<Face> findFaces(const Image& image);

}  // namespace sparseye
