#include "file_makers.hpp"

#include <cstring>

#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1  // GCC cannot force inlining at -Og.
#include <xxhash.h>

namespace sparseye::testing {

using namespace std::string_view_literals;

Bytes toBytes(std::string_view text) { return {text.begin(), text.end()}; }

Bytes exifWith(std::uint8_t orientation, bool bigEndian) {
  Bytes exif = toBytes(bigEndian ? "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\0\0\0\0\0\0\0"sv
                                 : "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\0\0\0\0\0\0\0\0"sv);
  exif[bigEndian ? 19 : 18] = orientation;
  return exif;
}

Bytes jpegWithExif(const Image& image, const Bytes& exif) {
  Bytes segment = toBytes("\xff\xe1\0\0Exif\0\0"sv);
  segment[3] = static_cast<std::uint8_t>(8 + exif.size());
  segment.insert(segment.end(), exif.begin(), exif.end());
  Bytes file = encodeJpeg(image, 100);
  file.insert(file.begin() + 2, segment.begin(), segment.end());
  return file;
}

Bytes withPngChecksums(Bytes file) {
  for (std::uint64_t at = 8, length = 0; at + 12 <= file.size(); at += 12 + length) {
    length = bigEndian(slice(textOf(file), at, 4));
    if (at + 12 + length > file.size()) break;
    const std::uint32_t sum = crc32(slice(textOf(file), at + 4, 4 + length));
    for (std::size_t i = 0; i < 4; ++i) file[at + 8 + length + i] = static_cast<std::uint8_t>(sum >> (24 - 8 * i));
  }
  return file;
}

Bytes withGalleryChecksum(Bytes file) {
  const std::uint64_t checksum = XXH3_64bits(file.data(), file.size() - sizeof checksum);
  std::memcpy(&file[file.size() - sizeof checksum], &checksum, sizeof checksum);
  return file;
}

}  // namespace sparseye::testing
