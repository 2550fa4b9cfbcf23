#pragma once

#include "lazy.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye {

/// Raise this whenever a preset's features change, so that those cached in gallery files are made again.
constexpr int kPipelineVersion = 1;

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

void validate(const PaperPreset& preset);
std::size_t featureBytes(const PaperPreset& preset);
Features describe(const PaperPreset& preset, const Image& image);
std::unique_ptr<Matcher> fit(const PaperPreset& preset, std::span<const Record> records);

void validate(const PixelsPreset& preset);
std::size_t featureBytes(const PixelsPreset& preset);
Features describe(const PixelsPreset& preset, const Image& image);
std::unique_ptr<Matcher> fit(const PixelsPreset& preset, std::span<const Record> records);

inline std::size_t featureBytesOf(const Preset& preset) {
  return std::visit([](const auto& options) { return featureBytes(options); }, preset);
}

inline Features featuresOf(const Preset& preset, const Image& image) {
  return std::visit([&](const auto& options) { return describe(options, image); }, preset);
}

/// A gallery's matcher, made when the first probe needs it.
struct Gallery::Fitted : Lazy<std::unique_ptr<Matcher>> {};

}  // namespace sparseye
