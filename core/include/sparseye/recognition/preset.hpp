#pragma once

#include <variant>

#include "sparseye/channels/channel.hpp"

namespace sparseye {

/// Aligned local descriptors, whitened and coded as one vector. It holds from day to day, takes either eye, and says
/// "unknown" to strangers. It has nothing to set.
struct RobustPreset {
  static constexpr std::string_view kName = "robust";

  bool operator==(const RobustPreset&) const = default;
};

/// For teaching and research. The REN paper: each channel of a colour space is shrunk and coded, and votes with its
/// SCI.
struct PaperPreset {
  static constexpr std::string_view kName = "paper";

  Space space = Space::All;
  Size size{10, 9};
  TvOptions tv;
  bool centre = true;   ///< Subtract each vector's mean.
  double minSci = 0.1;  ///< A channel at or below this SCI does not vote.
  /// Pillai et al.: cut each channel into this grid. Every sector is shrunk to `size`, and coded and voting on its own.
  Size sectors{1, 1};

  bool operator==(const PaperPreset&) const = default;
};

/// For teaching and research. The TSSR paper: one grey vector of the whole image, of any subject.
struct PixelsPreset {
  static constexpr std::string_view kName = "pixels";

  Size size{32, 32};
  int components = 0;   ///< Project on this many principal components of the gallery; 0 keeps the pixels.
  double minSci = 0.1;  ///< A probe at or below this SCI is unknown.

  bool operator==(const PixelsPreset&) const = default;
};

/// Says which vectors an image becomes and how their results fuse. The first alternative is the default.
using Preset = std::variant<RobustPreset, PaperPreset, PixelsPreset>;

/// "robust", "paper" or "pixels".
std::string_view name(const Preset& preset);

}  // namespace sparseye
