#pragma once

#include <string>

#include "sparseye/channels/cartoon_texture.hpp"

namespace sparseye {

enum class Space : std::uint8_t { Gray, Texture, Ct, Rgb, Cb, Hsv, All };

struct Channel {
  std::string name;
  Plane plane;
  float low = 0;   ///< The value to draw as black.
  float high = 1;  ///< The value to draw as white.
};

/// A channel drawn from its least value to its greatest.
Channel stretchedChannel(std::string name, Plane plane);

/// The channels of a space, in order: gray; cartoon, texture; red, green, blue; chroma-red, chroma-green, chroma-blue,
/// brightness; hue, saturation, value. `All` is the twelve after gray.
std::vector<std::string> channelNames(Space space);

/// All thirteen channels, in that order, at the size of `rgb`.
std::vector<Channel> allChannels(const RgbPlanes& rgb, Plane cartoon, Plane texture);

}  // namespace sparseye
