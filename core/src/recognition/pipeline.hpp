#pragma once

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

  /// Always fills in `people` and the solvers' part of `milliseconds`.
  [[nodiscard]] virtual Identification match(const Features& probe, const IdentifyOptions& options) const = 0;
};

// What each preset provides. `describe` throws when the image holds nothing to recognise.

void validate(const PaperPreset& preset);
Index featureCount(const PaperPreset& preset);
Features describe(const PaperPreset& preset, const Image& image);
std::unique_ptr<Matcher> fit(const PaperPreset& preset, std::span<const Record> records);

void validate(const PixelsPreset& preset);
Index featureCount(const PixelsPreset& preset);
Features describe(const PixelsPreset& preset, const Image& image);
std::unique_ptr<Matcher> fit(const PixelsPreset& preset, std::span<const Record> records);

}  // namespace sparseye
