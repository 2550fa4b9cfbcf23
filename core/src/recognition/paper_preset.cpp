#include <algorithm>

#include "recognition/voting.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

constexpr Size kTvSize{100, 80};

VotingScheme schemeOf(const PaperPreset& preset) {
  // Uncentred pictures are nearly parallel, which leaves far less for the penalty to act on.
  const double l1 = preset.centre ? 0.005 : 0.0005;
  return {.channels = channelNames(preset.space),
          .size = preset.size,
          .centre = preset.centre,
          .minSci = preset.minSci,
          .defaults = {.l1 = l1, .l2 = l1 / 10}};
}

}  // namespace

void validate(const PaperPreset& preset) {
  validate(schemeOf(preset));
  validate(preset.tv);
}

bool suits(const PaperPreset& preset, const Features& features) {
  return features.size() == featureBytes(schemeOf(preset));
}

// Texture does not survive shrinking, so it is split off first. Colour is converted after, because hues do not average.
Description describe(const PaperPreset& preset, const Crop& crop) {
  const Image image = crop.withoutMargin();
  const Size size = preset.size;
  const RgbPlanes small = resample(image, size);

  const std::vector<std::string> names = channelNames(preset.space);
  Plane cartoon = Plane::Zero(size.height, size.width);
  Plane texture = cartoon;
  if (std::ranges::count(names, "texture") > 0) {
    const Size working{std::max(size.width, kTvSize.width), std::max(size.height, kTvSize.height)};
    const CartoonTexture split = splitCartoonTexture(toGray(resample(image, working)), preset.tv);
    cartoon = resample(split.cartoon, size);
    texture = resample(split.texture, size);
  }

  Features features;
  for (const Channel& channel : allChannels(small, cartoon, texture)) {
    if (std::ranges::count(names, channel.name) > 0) appendPicture(features, channel.plane);
  }
  return {std::move(features), flatnessFault(small)};
}

std::unique_ptr<Matcher> fit(const PaperPreset& preset, std::span<const Record> records) {
  return fitVoting(schemeOf(preset), records);
}

}  // namespace sparseye
