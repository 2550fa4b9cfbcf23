#pragma once

#include <cstdint>

namespace sparseye {

/// The person's own, unless the photo is mirrored: a left eye has the nose towards the picture's left.
enum class Side : std::uint8_t { Unknown, Left, Right };

/// What is known about the eye on a crop.
struct Framing {
  Side side = Side::Unknown;
  /// The width of the eye's box, which is centred, as a share of the crop's. 0 where the user did the cropping.
  float box = 0;
};

}  // namespace sparseye
