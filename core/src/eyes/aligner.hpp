#pragma once

#include "sparseye/image/window.hpp"

namespace sparseye {

/// A picture as the aligner sees it: small, smooth, and in log intensity.
Plane sketchOf(const Plane& gray);

/// Coarse gradient histograms of the middle of a window on a sketch, and a constant 1.
Eigen::VectorXf glance(const Plane& sketch, const Window& window);

/// A window as shift, log scale and angle, which are what the aligner predicts.
Eigen::Vector4f toParameters(const Window& window);
Window fromParameters(const Eigen::Vector4f& parameters);

/// A cascade of linear regressions that moves a window on to a left eye (supervised descent, Xiong and De la Torre).
struct Aligner {
  std::array<Eigen::MatrixXf, 4> stages;  ///< Each turns a glance into the parameters of a correction.

  [[nodiscard]] Window refine(const Plane& sketch, Window window) const;
};

}  // namespace sparseye
