#include "recognition/voting.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

VotingScheme schemeOf(const PixelsPreset& preset) {
  return {.channels = {"gray"},
          .size = preset.size,
          .components = preset.components,
          .minSci = preset.minSci,
          .defaults = {.l1 = 0.002, .l2 = 0.0002}};
}

}  // namespace

void validate(const PixelsPreset& preset) { validate(schemeOf(preset)); }

CoderOptions methodDefaults(const PixelsPreset& preset) { return schemeOf(preset).defaults; }

bool suits(const PixelsPreset& preset, const Features& features) {
  return features.size() == featureBytes(schemeOf(preset));
}

Description describe(const PixelsPreset& preset, const Crop& crop) {
  const RgbPlanes small = resample(crop.withoutMargin(), preset.size);
  Features features;
  appendPicture(features, toGray(small));
  return {std::move(features), flatnessFault(small)};
}

std::unique_ptr<Matcher> fit(const PixelsPreset& preset, std::span<const Record> records, KnownPeople& /*known*/) {
  return fitVoting(schemeOf(preset), records);
}

}  // namespace sparseye
