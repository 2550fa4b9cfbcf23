#pragma once

#include "sparseye/image/window.hpp"

namespace sparseye {

/// A picture as the aligner sees it: small, smooth, and in log intensity.
Plane sketchOf(const Plane& gray, int width = 80);

/// A way of looking at a window on a sketch: coarse gradient histograms of one part of it, and a constant 1.
struct Glance {
  Window part;
  Size pixels;
  Size cells;

  Eigen::VectorXf operator()(const Plane& sketch, const Window& window) const;
};

constexpr Glance kEyeGlance{{0, 0.72F}, {48, 40}, {8, 7}};
inline Eigen::VectorXf glance(const Plane& sketch, const Window& window) { return kEyeGlance(sketch, window); }

/// A window as shift, log scale and angle, which are what the aligner predicts.
Eigen::Vector4f toParameters(const Window& window);
Window fromParameters(const Eigen::Vector4f& parameters);

/// A cascade of linear regressions that moves a window on to its target (supervised descent, Xiong and De la Torre).
struct Aligner {
  Glance glance = kEyeGlance;
  std::array<Eigen::MatrixXf, 4> stages;  ///< Each turns a glance into the parameters of a correction.

  [[nodiscard]] Window refine(const Plane& sketch, Window window) const;
};

}  // namespace sparseye
