#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

namespace sparseye {
namespace {

std::string_view findChunk(std::string_view file, std::string_view name) {
  for (std::string_view rest = slice(file, 12); !rest.empty();) {
    const std::uint64_t length = littleEndian(slice(rest, 4, 4));
    if (rest.starts_with(name)) return slice(rest, 8, length);
    rest = slice(rest, 8 + length + length % 2);
  }
  return {};
}

Size declaredSize(std::string_view file) {
  constexpr std::uint64_t kSide = 0x3fff;
  if (const std::string_view lossless = findChunk(file, "VP8L"); !lossless.empty()) {
    const std::uint64_t sides = littleEndian(slice(lossless, 1, 4));
    return checkDeclaredSize("WebP", (sides & kSide) + 1, (sides >> 14U & kSide) + 1);
  }
  const std::uint64_t sides = littleEndian(slice(findChunk(file, "VP8 "), 6, 4));
  return checkDeclaredSize("WebP", sides & kSide, sides >> 16U & kSide);
}

}  // namespace

Image decodeWebp(std::string_view file, const Adapters& adapters) {
  if (!findChunk(file, "ANIM").empty()) throw unsupported("animated WebP", "save one frame as JPEG or PNG");
  if (!adapters.webp) throw unsupported("WebP");
  const Size size = declaredSize(file);
  const Bytes pixels = pixelsFromAdapter("WebP", size, [&] { return adapters.webp(bytesOf(file)); });
  return turnUpright(imageFromPixels(pixels, size, 4), orientationOfExif(findChunk(file, "EXIF")));
}

}  // namespace sparseye
