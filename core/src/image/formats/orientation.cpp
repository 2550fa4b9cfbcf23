#include <algorithm>

#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"
#include "image/formats/tiff_tags.hpp"

namespace sparseye {

int orientationOfExif(std::string_view exif) {
  if (exif.starts_with("Exif")) exif = slice(exif, 6);  // JPEG's prefix, which some programs carry to other formats.
  const std::uint64_t value = TiffTags(exif)[TiffTags::Orientation].value_or(1);
  return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
}

Image turnUpright(Image image, int orientation) {
  if (orientation == 1) return image;
  const bool transposed = orientation >= 5;
  const bool flipX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flipY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const auto [width, height] = image.size;

  Image upright{transposed ? Size{height, width} : image.size, std::vector<std::uint8_t>(image.rgb.size())};
  std::uint8_t* out = upright.rgb.data();
  for (int y = 0; y < upright.size.height; ++y) {
    for (int x = 0; x < upright.size.width; ++x) {
      const int column = transposed ? y : x;
      const int row = transposed ? x : y;
      const std::ptrdiff_t source = (flipY ? height - 1 - row : row) * width + (flipX ? width - 1 - column : column);
      out = std::copy_n(image.rgb.data() + 3 * source, 3, out);
    }
  }
  return upright;
}

}  // namespace sparseye
