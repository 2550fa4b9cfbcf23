#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

/// Shrinking gives each pixel the mean of the area that it covers, part-pixels included. Enlarging is bilinear.
Plane resample(const Plane& plane, Size size);
RgbPlanes resample(const Image& image, Size size);

/// The largest size of the same shape whose sides are at most `maxSide`. Never enlarges.
Size fitWithin(Size size, int maxSide);

}  // namespace sparseye
