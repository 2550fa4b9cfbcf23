#pragma once

#include "sparseye/image/window.hpp"

namespace sparseye::learn {

/// Each pixel's place, in crop widths from the centre of the eye.
struct Places {
  Plane x;
  Plane y;

  explicit Places(const Plane& crop) {
    const auto width = static_cast<float>(crop.cols());
    const auto height = static_cast<float>(crop.rows());
    x = Eigen::RowVectorXf::LinSpaced(crop.cols(), -0.5, 0.5).replicate(crop.rows(), 1);
    y = Eigen::VectorXf::LinSpaced(crop.rows(), -0.6F * height / width, 0.4F * height / width)
            .replicate(1, crop.cols());
  }

  /// 1 inside an ellipse and 0 outside, with an edge that steepens with `power`.
  [[nodiscard]] Plane blob(Point centre, Point radii, float power) const {
    return (-((x - centre.real()) / radii.real()).abs().pow(power) -
            ((y - centre.imag()) / radii.imag()).abs().pow(power))
        .exp();
  }
};

}  // namespace sparseye::learn
