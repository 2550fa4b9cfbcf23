#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

/// An odd number of weights, centred on the pixel. Filters repeat the edge pixels beyond the border.
using Taps = Eigen::ArrayXf;

Plane filterAcross(const Plane& plane, const Taps& taps);
/// Gives every `step`-th row.
Plane filterDown(const Plane& plane, const Taps& taps, int step = 1);

/// −radius, …, radius.
Taps tapOffsets(int radius);
/// Reaches 2.5σ, and sums to 1.
Taps gaussianTaps(float sigma);
Plane blur(const Plane& plane, float sigma);

}  // namespace sparseye
