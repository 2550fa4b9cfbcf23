#include "sparseye/channels/channel.hpp"

#include <algorithm>

#include "sparseye/channels/colour.hpp"

namespace sparseye {
namespace {

// Keeps the rounding noise of a flat channel from being drawn as a pattern.
constexpr float kLeastHalfRange = 0.01F;

// For a signed channel: zero is mid-grey, and a few outliers do not flatten the rest.
Channel signedChannel(std::string name, Plane plane) {
  const float reach = std::max(4 * plane.abs().mean(), kLeastHalfRange);
  return {std::move(name), std::move(plane), -reach, reach};
}

}  // namespace

Channel stretchedChannel(std::string name, Plane plane) {
  const float middle = (plane.maxCoeff() + plane.minCoeff()) / 2;
  const float reach = std::max(plane.maxCoeff() - middle, kLeastHalfRange);
  return {std::move(name), std::move(plane), middle - reach, middle + reach};
}

std::vector<std::string> channelNames(Space space) {
  switch (space) {
    case Space::Gray:
      return {"gray"};
    case Space::Texture:
      return {"texture"};
    case Space::Ct:
      return {"cartoon", "texture"};
    case Space::Rgb:
      return {"red", "green", "blue"};
    case Space::Cb:
      return {"chroma-red", "chroma-green", "chroma-blue", "brightness"};
    case Space::Hsv:
      return {"hue", "saturation", "value"};
    case Space::All:
      break;
  }
  std::vector<std::string> names;
  for (const Space part : {Space::Ct, Space::Rgb, Space::Cb, Space::Hsv}) {
    std::ranges::move(channelNames(part), std::back_inserter(names));
  }
  return names;
}

std::vector<Channel> allChannels(const RgbPlanes& rgb, Plane cartoon, Plane texture) {
  auto [chromaticity, brightness] = toChromaticityBrightness(rgb);
  auto [hue, saturation, value] = toHsv(rgb);
  return {
      {"gray", toGray(rgb)},
      {"cartoon", std::move(cartoon)},
      signedChannel("texture", std::move(texture)),
      {"red", rgb[0]},
      {"green", rgb[1]},
      {"blue", rgb[2]},
      stretchedChannel("chroma-red", std::move(chromaticity[0])),
      stretchedChannel("chroma-green", std::move(chromaticity[1])),
      stretchedChannel("chroma-blue", std::move(chromaticity[2])),
      {"brightness", std::move(brightness)},
      signedChannel("hue", std::move(hue)),
      {"saturation", std::move(saturation)},
      {"value", std::move(value)},
  };
}

}  // namespace sparseye
