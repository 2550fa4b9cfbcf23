#include "image/orientation.hpp"

#include <algorithm>

namespace sparseye {
namespace {

using namespace std::string_view_literals;

// Reads past the end give nothing, so that damaged metadata needs no checks of its own.
std::string_view slice(std::string_view bytes, std::size_t offset, std::size_t count = std::string_view::npos) {
  return bytes.substr(std::min(offset, bytes.size()), count);
}

std::size_t number(std::string_view bytes, bool bigEndian = true) {
  std::size_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    value = value << 8U | static_cast<std::uint8_t>(bytes[bigEndian ? i : bytes.size() - 1 - i]);
  }
  return value;
}

std::string_view exifOfJpeg(std::string_view rest) {
  constexpr auto kSignature = "Exif\0\0"sv;
  while (rest.starts_with('\xff') && !rest.starts_with("\xff\xda")) {
    if (rest.starts_with("\xff\xff")) {  // Padding before a marker.
      rest.remove_prefix(1);
      continue;
    }
    const std::string_view segment = slice(rest, 2, number(slice(rest, 2, 2)));
    if (rest.starts_with("\xff\xe1") && slice(segment, 2).starts_with(kSignature)) {
      return slice(segment, 2 + kSignature.size());
    }
    rest = slice(rest, 2 + segment.size());
  }
  return {};
}

std::string_view exifOfPng(std::string_view rest) {
  while (!rest.empty()) {
    const std::string_view chunk = slice(rest, 8, number(slice(rest, 0, 4)));
    if (slice(rest, 4, 4) == "eXIf") return chunk;
    rest = slice(rest, 12 + chunk.size());
  }
  return {};
}

int orientationOfExif(std::string_view exif) {
  constexpr std::size_t kOrientationTag = 0x0112;
  constexpr std::size_t kEntryBytes = 12;
  const bool bigEndian = exif.starts_with("MM");
  const std::string_view directory = slice(exif, number(slice(exif, 4, 4), bigEndian));
  const std::size_t entries = number(slice(directory, 0, 2), bigEndian);
  for (std::size_t i = 0; i < entries; ++i) {
    const std::string_view entry = slice(directory, 2 + i * kEntryBytes, kEntryBytes);
    if (number(slice(entry, 0, 2), bigEndian) != kOrientationTag) continue;
    const bool isLong = number(slice(entry, 2, 2), bigEndian) == 4;
    const std::size_t value = number(slice(entry, 8, isLong ? 4 : 2), bigEndian);
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
  }
  return 1;
}

}  // namespace

int readOrientation(std::string_view file) {
  if (file.starts_with("\xff\xd8")) return orientationOfExif(exifOfJpeg(slice(file, 2)));
  if (file.starts_with("\x89PNG")) return orientationOfExif(exifOfPng(slice(file, 8)));
  return 1;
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
