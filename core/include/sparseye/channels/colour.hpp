#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

/// Rec. 601 luma.
Plane toGray(const RgbPlanes& rgb);
Plane toGray(const Image& image);

struct ChromaticityBrightness {
  RgbPlanes chromaticity;  ///< The colour as a unit vector; black counts as grey.
  Plane brightness;        ///< The colour's length, scaled so that white is 1.
};
ChromaticityBrightness toChromaticityBrightness(const RgbPlanes& rgb);

struct Hsv {
  Plane hue;  ///< In turns from −½ to ½, so that skin, near red at 0, is far from the wrap. Grey has hue 0.
  Plane saturation;
  Plane value;
};
Hsv toHsv(const RgbPlanes& rgb);

}  // namespace sparseye
