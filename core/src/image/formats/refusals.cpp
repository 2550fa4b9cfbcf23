#include <algorithm>
#include <climits>

#include "image/formats/formats.hpp"

namespace sparseye {

Error unreadable(std::string_view format, std::string_view fault) {
  return {ErrorCode::UnreadableImage, "the " + std::string(format) + " file " + std::string(fault)};
}

Error unsupported(std::string_view kind, std::string_view remedy) {
  return {ErrorCode::UnreadableImage, std::string(kind) + " files cannot be read; " + std::string(remedy)};
}

Size checkDeclaredSize(std::string_view format, std::uint64_t width, std::uint64_t height) {
  if (width == 0 || height == 0) throw unreadable(format, "is cut short, or has a damaged header");
  const auto side = [](std::uint64_t pixels) { return static_cast<int>(std::min<std::uint64_t>(pixels, INT_MAX)); };
  const Size size{side(width), side(height)};
  checkImageSize(size);
  return size;
}

Bytes pixelsFromAdapter(std::string_view format, Size size, const std::function<Bytes()>& decode) {
  Bytes pixels;
  try {
    pixels = decode();
  } catch (const std::runtime_error& error) {
    throw unreadable(format, "cannot be read: " + std::string(error.what()) + "; save it again as JPEG or PNG");
  }
  if (pixels.size() != 4 * size.area()) throw unreadable(format, "is damaged or cut short");
  return pixels;
}

}  // namespace sparseye
