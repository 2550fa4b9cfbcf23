#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

/// An odd number of weights, centred on the pixel. Filters repeat the edge pixels beyond the border.
using Taps = Eigen::ArrayXf;

Plane filterAcross(const Plane& plane, const Taps& taps);
Plane filterDown(const Plane& plane, const Taps& taps);

/// −radius, …, radius.
Taps tapOffsets(int radius);
/// Reaches 2.5σ, and sums to 1.
Taps gaussianTaps(float sigma);
Plane blur(const Plane& plane, float sigma);

}  // namespace sparseye
