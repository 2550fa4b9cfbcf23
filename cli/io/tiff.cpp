#include "io/tiff.hpp"

#include <tiffio.h>

#include <algorithm>
#include <memory>

#include "sparseye/image/upright.hpp"

/// Stands in for the codecs that cmake/tiff.cmake leaves out.
extern "C" int sparseyeRefuseTiffCodec(TIFF* /*file*/, int scheme) {
  TIFFError("", "its %s compression is not supported", TIFFFindCODEC(static_cast<std::uint16_t>(scheme))->name);
  return 0;
}

namespace sparseye::cli {
namespace {

using namespace std::string_view_literals;

thread_local std::array<char, 256> firstComplaint{};

void keepComplaint(const char* /*module*/, const char* format, va_list arguments) {
  if (firstComplaint.front() == '\0') std::vsnprintf(firstComplaint.data(), firstComplaint.size(), format, arguments);
}

void check(bool succeeded) {
  if (succeeded) return;
  throw Error(ErrorCode::UnreadableImage, std::string("the TIFF file cannot be read: ") + firstComplaint.data());
}

template <class Value>
Value field(TIFF* file, std::uint32_t tag) {
  Value value = 0;
  TIFFGetFieldDefaulted(file, tag, &value);
  return value;
}

}  // namespace

bool isTiff(ByteView file) {
  return std::ranges::any_of(std::array{"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv},
                             [&](std::string_view signature) { return asText(file).starts_with(signature); });
}

Image readTiff(const Path& path) {
  [[maybe_unused]] static const auto earlier =
      std::pair(TIFFSetErrorHandler(keepComplaint), TIFFSetWarningHandler(nullptr));
  firstComplaint.front() = '\0';
  const std::unique_ptr<TIFF, void (*)(TIFF*)> file(TIFFOpen(path.c_str(), "r"), TIFFClose);
  check(file != nullptr);
  const auto width = field<std::uint32_t>(file.get(), TIFFTAG_IMAGEWIDTH);
  const auto height = field<std::uint32_t>(file.get(), TIFFTAG_IMAGELENGTH);
  Image image{{static_cast<int>(width), static_cast<int>(height)}};
  checkImageSize(image.size);

  // libtiff can flip but not turn, so it is asked for the pixels as they are stored.
  const auto orientation = field<std::uint16_t>(file.get(), TIFFTAG_ORIENTATION);
  std::vector<std::uint32_t> pixels(image.size.area());
  check(TIFFReadRGBAImageOriented(file.get(), width, height, pixels.data(), orientation, 1) != 0);

  // It gives colours already multiplied by their alpha, but leaves greys as they are.
  const bool grey = field<std::uint16_t>(file.get(), TIFFTAG_SAMPLESPERPIXEL) == 2;
  image.rgb.reserve(3 * pixels.size());
  for (const std::uint32_t pixel : pixels) {
    const std::uint32_t alpha = TIFFGetA(pixel);
    for (const std::uint32_t value : {TIFFGetR(pixel), TIFFGetG(pixel), TIFFGetB(pixel)}) {
      image.rgb.push_back(static_cast<std::uint8_t>(std::min(grey ? value * alpha / 255 : value, alpha) + 255 - alpha));
    }
  }
  return turnUpright(std::move(image), orientation);
}

}  // namespace sparseye::cli
