#pragma once

#include <unordered_map>

#include "eyes/crop.hpp"
#include "lazy.hpp"
#include "recognition/lookalikes.hpp"
#include "recognition/person_atoms.hpp"
#include "sparseye/error.hpp"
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
  [[nodiscard]] virtual Identification match(std::span<const Features* const> eyes,
                                             const IdentifyOptions& options) const = 0;
};

struct Description {
  Features features;
  std::string fault;  ///< Why a new image like this is turned away; otherwise empty.
};

/// By label, those whose records have not changed since a `robust` matcher was last fitted.
using KnownPeople = std::unordered_map<std::string, PersonAtoms>;

// What each preset provides.

void validate(const RobustPreset& preset);
CoderOptions methodDefaults(const RobustPreset& preset);
bool suits(const RobustPreset& preset, const Features& features);
Description describe(const RobustPreset& preset, const Crop& crop);
std::unique_ptr<Matcher> fit(const RobustPreset& preset, std::span<const Record> records, KnownPeople& known);

void validate(const PaperPreset& preset);
CoderOptions methodDefaults(const PaperPreset& preset);
bool suits(const PaperPreset& preset, const Features& features);
Description describe(const PaperPreset& preset, const Crop& crop);
std::unique_ptr<Matcher> fit(const PaperPreset& preset, std::span<const Record> records, KnownPeople& known);

void validate(const PixelsPreset& preset);
CoderOptions methodDefaults(const PixelsPreset& preset);
bool suits(const PixelsPreset& preset, const Features& features);
Description describe(const PixelsPreset& preset, const Crop& crop);
std::unique_ptr<Matcher> fit(const PixelsPreset& preset, std::span<const Record> records, KnownPeople& known);

inline bool suitsPreset(const Preset& preset, const Features& features) {
  return std::visit([&](const auto& options) { return suits(options, features); }, preset);
}

inline Description describeCrop(const Preset& preset, const Crop& crop) {
  return std::visit([&](const auto& options) { return describe(options, crop); }, preset);
}

/// The image's faces, or else one subject that stands for the whole image.
inline std::vector<Subject> subjectsFor(const Preset& preset, const Image& image) {
  std::vector<Subject> subjects;
  if (!std::holds_alternative<PixelsPreset>(preset)) subjects = findSubjects(image);
  if (subjects.empty()) subjects.emplace_back();
  return subjects;
}

/// Offers each crop to `take`, which returns its fault. One good eye is enough, so this throws only when all have a
/// fault, and otherwise returns the fault of any that was left out.
template <class Take>
std::string keepUsable(const std::vector<Crop>& crops, const Take& take) {
  std::vector<std::string> faults;
  for (const Crop& crop : crops) {
    if (std::string fault = take(crop); !fault.empty()) faults.push_back(std::move(fault));
  }
  if (faults.size() == crops.size()) throw Error(ErrorCode::UnusableImage, faults.front());
  return faults.empty() ? "" : faults.front();
}

struct Gallery::Derived::State {
  std::optional<Lazy<std::unique_ptr<Matcher>>> matcher{std::in_place};  ///< Made when the first probe needs it.
  KnownPeople people;
  Lookalikes lookalikes;
};

}  // namespace sparseye
