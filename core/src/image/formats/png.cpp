// Finds the orientation, and checks the sums that stb ignores.
#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

namespace sparseye {

Image decodePng(std::string_view file) {
  std::string_view exif;
  for (std::string_view rest = slice(file, 8); slice(rest, 4, 4) != "IEND";) {
    const std::uint64_t length = bigEndian(slice(rest, 0, 4));
    if (rest.size() < 12 + length) throw unreadable("PNG", "is cut short");
    const std::string_view chunk = slice(rest, 4, 4 + length);
    const bool holdsPixels = chunk.starts_with("IHDR") || chunk.starts_with("PLTE") || chunk.starts_with("IDAT");
    if (holdsPixels && crc32(chunk) != bigEndian(slice(rest, 8 + length, 4))) throw unreadable("PNG", "is damaged");
    if (chunk.starts_with("IHDR"))
      checkDeclaredSize("PNG", bigEndian(slice(chunk, 4, 4)), bigEndian(slice(chunk, 8, 4)));
    if (chunk.starts_with("eXIf")) exif = chunk.substr(4);
    rest = slice(rest, 12 + length);
  }
  return turnUpright(decodeWithStb(file, "PNG"), orientationOfExif(exif));
}

}  // namespace sparseye
