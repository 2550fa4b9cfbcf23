#pragma once

#include <variant>

#include "sparseye/channels/channel.hpp"

namespace sparseye {

/// The REN paper: each channel of a colour space is shrunk and coded, and votes with its SCI.
struct PaperPreset {
  static constexpr std::string_view kName = "paper";

  Space space = Space::All;
  Size size{10, 9};
  TvOptions tv;
  bool centre = true;   ///< Subtract each vector's mean.
  double minSci = 0.1;  ///< A channel at or below this SCI does not vote.

  bool operator==(const PaperPreset&) const = default;
};

/// The TSSR paper: one grey vector of the whole image, of any subject.
struct PixelsPreset {
  static constexpr std::string_view kName = "pixels";

  Size size{32, 32};
  int components = 0;   ///< Project on this many principal components of the gallery; 0 keeps the pixels.
  double minSci = 0.1;  ///< A probe at or below this SCI is unknown.

  bool operator==(const PixelsPreset&) const = default;
};

/// Says which vectors an image becomes and how their results fuse. The first alternative is the default.
using Preset = std::variant<PaperPreset, PixelsPreset>;

/// "paper" or "pixels".
std::string_view name(const Preset& preset);

}  // namespace sparseye
