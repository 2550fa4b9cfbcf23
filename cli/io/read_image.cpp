// Joins libtiff and libwebp to the core's decoder.
#include <tiffio.h>
#include <webp/decode.h>

#include <memory>

#include "io/sources.hpp"
#include "sparseye/image/adapters.hpp"

/// Stands in for the codecs that cmake/tiff.cmake leaves out.
extern "C" int sparseyeRefuseTiffCodec(TIFF* /*file*/, int scheme) {
  TIFFError("", "its %s compression is not supported", TIFFFindCODEC(static_cast<std::uint16_t>(scheme))->name);
  return 0;
}

namespace sparseye::cli {
namespace {

thread_local std::array<char, 256> firstComplaint{};

void keepComplaint(const char* /*module*/, const char* format, va_list arguments) {
  if (firstComplaint.front() == '\0') std::vsnprintf(firstComplaint.data(), firstComplaint.size(), format, arguments);
}

Bytes readTiff(const Path& path, Size size, int orientation) {
  [[maybe_unused]] static const auto earlier =
      std::pair(TIFFSetErrorHandler(keepComplaint), TIFFSetWarningHandler(nullptr));
  firstComplaint.front() = '\0';
  const std::unique_ptr<TIFF, void (*)(TIFF*)> file(TIFFOpen(path.c_str(), "rm"), TIFFClose);
  Bytes rgba(4 * size.area());
  auto* pixels = reinterpret_cast<std::uint32_t*>(rgba.data());
  if (!file || TIFFReadRGBAImageOriented(file.get(), size.width, size.height, pixels, orientation, 1) == 0) {
    throw std::runtime_error(firstComplaint.data());
  }
  return rgba;
}

Bytes readWebp(ByteView file) {
  Size size;
  const std::unique_ptr<std::uint8_t, void (*)(void*)> rgba(
      WebPDecodeRGBA(file.data(), file.size(), &size.width, &size.height), WebPFree);
  return rgba ? Bytes(rgba.get(), rgba.get() + 4 * size.area()) : Bytes();
}

}  // namespace

Image readImage(const Path& path) {
  const auto tiff = [&](ByteView /*file*/, Size size, int orientation) { return readTiff(path, size, orientation); };
  try {
    return decodeImage(readFile(path, kMaxImageFileBytes), {tiff, readWebp});
  } catch (const std::bad_alloc&) {
    throw Error(ErrorCode::TooLarge, "there is not enough memory to decode it");
  }
}

}  // namespace sparseye::cli
