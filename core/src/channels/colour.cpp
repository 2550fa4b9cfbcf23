#include "sparseye/channels/colour.hpp"

#include <algorithm>
#include <numbers>

#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

// Far below one 8-bit step, and far above the rounding noise that would otherwise give grey a hue.
constexpr float kNegligible = 1e-5F;

float hueOf(float red, float green, float blue) {
  const float high = std::max({red, green, blue});
  const float range = high - std::min({red, green, blue});
  if (range < kNegligible) return 0;
  if (high == red) return (green - blue) / range / 6;
  if (high == green) return ((blue - red) / range + 2) / 6;
  return ((red - green) / range - 2) / 6;
}

}  // namespace

Plane toGray(const RgbPlanes& rgb) { return 0.299F * rgb[0] + 0.587F * rgb[1] + 0.114F * rgb[2]; }

Plane toGray(const Image& image) { return toGray(resample(image, image.size)); }

ChromaticityBrightness toChromaticityBrightness(const RgbPlanes& rgb) {
  constexpr float kGray = std::numbers::inv_sqrt3_v<float>;
  const Plane length = (rgb[0].square() + rgb[1].square() + rgb[2].square()).sqrt();
  ChromaticityBrightness result{{}, length * kGray};
  for (std::size_t c = 0; c < 3; ++c) result.chromaticity[c] = (length > kNegligible).select(rgb[c] / length, kGray);
  return result;
}

Hsv toHsv(const RgbPlanes& rgb) {
  const auto& [red, green, blue] = rgb;
  Hsv hsv{Plane(red.rows(), red.cols()), {}, red.max(green).max(blue)};
  hsv.saturation = (hsv.value - red.min(green).min(blue)) / hsv.value.max(kNegligible);
  for (Eigen::Index i = 0; i < red.size(); ++i) hsv.hue(i) = hueOf(red(i), green(i), blue(i));
  return hsv;
}

}  // namespace sparseye
