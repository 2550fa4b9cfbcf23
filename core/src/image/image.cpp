#include "sparseye/image/image.hpp"

#include <algorithm>
#include <string>

#include "sparseye/error.hpp"

namespace sparseye {
namespace {

// NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is never negative, and this form vectorises.
std::uint8_t toByte(float intensity) { return static_cast<std::uint8_t>(std::clamp(intensity, 0.F, 1.F) * 255 + 0.5F); }

}  // namespace

void checkImageSize(Size size) {
  const auto dimensions = [&] { return std::to_string(size.width) + "×" + std::to_string(size.height); };
  if (size.width < 1 || size.height < 1) {
    throw Error(ErrorCode::InvalidArgument, "the image is " + dimensions() + " pixels, so it is empty");
  }
  if (static_cast<double>(size.width) * size.height > static_cast<double>(kMaxPixels)) {
    throw Error(ErrorCode::TooLarge, "the image is " + dimensions() + " pixels, but the limit is " +
                                         std::to_string(kMaxPixels / 1'000'000) + " megapixels");
  }
}

Image imageFromPixels(std::span<const std::uint8_t> pixels, Size size, int bytesPerPixel) {
  checkImageSize(size);
  checkOption(bytesPerPixel >= 1 && bytesPerPixel <= 4, "bytesPerPixel", bytesPerPixel, "1 to 4");
  const auto stride = static_cast<std::size_t>(bytesPerPixel);
  checkOption(pixels.size() == size.area() * stride, "the number of bytes", static_cast<double>(pixels.size()),
              "width × height × bytes per pixel");
  if (stride == 3) return {size, {pixels.begin(), pixels.end()}};

  Image image{size, std::vector<std::uint8_t>(3 * size.area())};
  for (std::size_t i = 0; i < size.area(); ++i) {
    const std::uint8_t* pixel = &pixels[i * stride];
    const int alpha = stride == 1 ? 255 : pixel[stride - 1];
    for (std::size_t c = 0; c < 3; ++c) {
      const int darkness = 255 - pixel[stride == 4 ? c : 0];
      image.rgb[3 * i + c] = static_cast<std::uint8_t>(255 - (darkness * alpha + 127) / 255);
    }
  }
  return image;
}

Image imageFromPlane(const Plane& plane, float low, float high) {
  const Plane gray = (plane - low) / (high > low ? high - low : 1);
  return imageFromPlanes({gray, gray, gray});
}

Image imageFromPlanes(const RgbPlanes& planes) {
  const Size size = sizeOf(planes[0]);
  Image image{size, std::vector<std::uint8_t>(3 * size.area())};
  for (std::size_t c = 0; c < 3; ++c) {
    const float* values = planes[c].data();
    for (std::size_t i = 0; i < size.area(); ++i) image.rgb[3 * i + c] = toByte(values[i]);
  }
  return image;
}

}  // namespace sparseye
