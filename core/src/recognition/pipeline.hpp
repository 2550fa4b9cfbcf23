#pragma once

#include "lazy.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye {

/// Raise this whenever a preset's features change, so that those cached in gallery files are made again.
constexpr int kPipelineVersion = 1;

/// The longest side of a stored crop.
constexpr int kCropSide = 256;

/// A preset fitted to a gallery's records.
class Matcher {
 public:
  Matcher() = default;
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;
  virtual ~Matcher() = default;

  /// Fills in all but the label. `reason` is set only where it can say more than that the score is too low.
  [[nodiscard]] virtual Identification match(std::span<const Probe> probes, const IdentifyOptions& options) const = 0;
};

// What each preset provides. `describe` throws when the image holds nothing to recognise.

void validate(const RobustPreset& preset);
bool suits(const RobustPreset& preset, const Features& features);
Features describe(const RobustPreset& preset, const Image& image);
std::unique_ptr<Matcher> fit(const RobustPreset& preset, std::span<const Record> records);

void validate(const PaperPreset& preset);
bool suits(const PaperPreset& preset, const Features& features);
Features describe(const PaperPreset& preset, const Image& image);
std::unique_ptr<Matcher> fit(const PaperPreset& preset, std::span<const Record> records);

void validate(const PixelsPreset& preset);
bool suits(const PixelsPreset& preset, const Features& features);
Features describe(const PixelsPreset& preset, const Image& image);
std::unique_ptr<Matcher> fit(const PixelsPreset& preset, std::span<const Record> records);

struct Resemblance {
  const Record* record;
  bool samePhoto;  ///< Otherwise it only looks like the same person.
};

/// For `robust` features: another person's record that the sample resembles, or else one of its own that it repeats.
std::optional<Resemblance> closestResemblance(const Sample& sample, std::span<const Record> records,
                                              std::string_view label);

inline bool suitsPreset(const Preset& preset, const Features& features) {
  return std::visit([&](const auto& options) { return suits(options, features); }, preset);
}

inline Features featuresOf(const Preset& preset, const Image& image) {
  return std::visit([&](const auto& options) { return describe(options, image); }, preset);
}

/// A gallery's matcher, made when the first probe needs it.
struct Gallery::Fitted : Lazy<std::unique_ptr<Matcher>> {};

}  // namespace sparseye
