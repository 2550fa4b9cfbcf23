#pragma once

#include "sparseye/eyes/framing.hpp"
#include "sparseye/eyes/subject.hpp"

namespace sparseye {

/// All that recognition needs of a photo, for one eye.
struct Crop {
  static constexpr int kMaxSide = 256;

  Image image;
  Framing framing;

  /// The eye's box alone.
  [[nodiscard]] Image withoutMargin() const;
};

/// Each of the subject's eyes, level and with a margin. A subject without eyes gives the whole picture.
std::vector<Crop> cropEyes(const Image& image, const Subject& subject);

/// These pixels, which must lie within the image.
Image part(const Image& image, int left, int top, Size size);

}  // namespace sparseye
