#include "image/formats/tiff_tags.hpp"

#include "image/formats/bytes.hpp"

namespace sparseye {
namespace {

constexpr std::uint64_t kBigTiff = 43;
constexpr std::uint64_t kMaxEntries = 4096;  // libtiff's own bound.

/// An entry is a tag, a type, a count, and then the values or, if they do not fit, their offset.
constexpr std::size_t entryWidth(std::size_t offsetWidth) { return 4 + 2 * offsetWidth; }

/// Only whole numbers are ever asked for.
std::size_t widthOfType(std::uint64_t type) {
  if (type == 3 || type == 8) return 2;
  if (type == 4 || type == 9 || type == 13) return 4;
  return type >= 16 ? 8 : 1;
}

}  // namespace

TiffTags::TiffTags(std::string_view file) : file_(file), offsetWidth_(read(file, 2, 2) == kBigTiff ? 8 : 4) {
  const std::string_view directory = slice(file, read(file, offsetWidth_, offsetWidth_));
  const std::size_t countWidth = offsetWidth_ == 8 ? 8 : 2;
  entries_ =
      slice(directory, countWidth, std::min(read(directory, 0, countWidth), kMaxEntries) * entryWidth(offsetWidth_));
}

std::optional<std::uint64_t> TiffTags::operator[](Tag tag) const {
  for (std::string_view rest = entries_; !rest.empty(); rest = slice(rest, entryWidth(offsetWidth_))) {
    if (read(rest, 0, 2) != tag) continue;
    const std::size_t width = widthOfType(read(rest, 2, 2));
    const std::string_view field = slice(rest, 4 + offsetWidth_, offsetWidth_);
    const bool fits = read(rest, 4, offsetWidth_) <= offsetWidth_ / width;
    return fits ? read(field, 0, width) : read(file_, read(field, 0, offsetWidth_), width);
  }
  return std::nullopt;
}

std::uint64_t TiffTags::read(std::string_view bytes, std::uint64_t offset, std::size_t width) const {
  return (file_.starts_with("MM") ? bigEndian : littleEndian)(slice(bytes, offset, width));
}

}  // namespace sparseye
