#include <algorithm>

#include "recognition/voting.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

constexpr Size kTvSize{100, 80};
constexpr int kMaxSectors = 8;

/// Each channel's sectors in reading order, as "gray 1", "gray 2" and so on.
std::vector<std::string> voterNames(const PaperPreset& preset) {
  if (preset.sectors.area() == 1) return channelNames(preset.space);
  std::vector<std::string> names;
  for (const std::string& channel : channelNames(preset.space)) {
    for (std::size_t i = 1; i <= preset.sectors.area(); ++i) names.push_back(channel + " " + std::to_string(i));
  }
  return names;
}

void appendSectors(Features& features, const Plane& plane, Size sector) {
  for (int top = 0; top < plane.rows(); top += sector.height) {
    for (int left = 0; left < plane.cols(); left += sector.width) {
      appendPicture(features, plane.block(top, left, sector.height, sector.width));
    }
  }
}

VotingScheme schemeOf(const PaperPreset& preset) {
  // Uncentred pictures are nearly parallel, which leaves far less for the penalty to act on.
  const double l1 = preset.centre ? 0.005 : 0.0005;
  return {.channels = voterNames(preset),
          .size = preset.size,
          .centre = preset.centre,
          .minSci = preset.minSci,
          .defaults = {.l1 = l1, .l2 = l1 / 10}};
}

}  // namespace

void validate(const PaperPreset& preset) {
  const auto [across, down] = preset.sectors;
  checkOption(across >= 1 && across <= kMaxSectors, "the width of sectors", across, "from 1 to 8");
  checkOption(down >= 1 && down <= kMaxSectors, "the height of sectors", down, "from 1 to 8");
  validate(schemeOf(preset));
  const int side = std::max(across * preset.size.width, down * preset.size.height);
  checkOption(side <= Crop::kMaxSide, "size times sectors", side, "at most 256 each way");
  validate(preset.tv);
}

CoderOptions methodDefaults(const PaperPreset& preset) { return schemeOf(preset).defaults; }

bool suits(const PaperPreset& preset, const Features& features) {
  return features.size() == featureBytes(schemeOf(preset));
}

// Texture does not survive shrinking, so it is split off first. Colour is converted after, because hues do not average.
Description describe(const PaperPreset& preset, const Crop& crop) {
  const Image image = crop.withoutMargin();
  const Size size{preset.size.width * preset.sectors.width, preset.size.height * preset.sectors.height};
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
    if (std::ranges::count(names, channel.name) > 0) appendSectors(features, channel.plane, preset.size);
  }
  return {std::move(features), flatnessFault(small)};
}

std::unique_ptr<Matcher> fit(const PaperPreset& preset, std::span<const Record> records, KnownPeople& /*known*/) {
  return fitVoting(schemeOf(preset), records);
}

}  // namespace sparseye
