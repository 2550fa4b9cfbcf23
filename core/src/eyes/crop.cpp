#include "eyes/crop.hpp"

#include <algorithm>
#include <numbers>

#include "sparseye/error.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye {
namespace {

constexpr float kBoxShare = 0.8F;

Size shapeFor(double width) {
  const int units = std::clamp(static_cast<int>(std::ceil(width / 5)), 1, Crop::kMaxSide / 5);
  return {5 * units, 4 * units};
}

// Only the surroundings of the box are shrunk and turned, since the photo may be very large.
Image cutOut(const Image& image, const EyeBox& box) {
  const auto [width, height] = image.size;
  checkOption(box.x >= 0 && box.x <= width, "an eye's x", box.x, "within the image");
  checkOption(box.y >= 0 && box.y <= height, "an eye's y", box.y, "within the image");
  checkOption(box.width >= 1 && box.width <= 4.0 * std::max(width, height), "an eye's width", box.width,
              "from 1 to four times the image's size");
  checkOption(true, "an eye's angle", box.angle, "finite");

  const double across = box.width / kBoxShare;
  const double reach = 0.65 * across + 2;
  const int left = static_cast<int>(std::max(box.x - reach, 0.0));
  const int top = static_cast<int>(std::max(box.y - reach, 0.0));
  const Size around{static_cast<int>(std::min<double>(box.x + reach, width)) - left,
                    static_cast<int>(std::min<double>(box.y + reach, height)) - top};
  const std::complex<double> centre(box.x - left - around.width / 2.0, box.y - top - around.height / 2.0);
  const double unit = around.width;
  const Window window{Point(centre / unit), Point(std::polar(across / unit, box.angle * std::numbers::pi / 180))};

  const Size size = shapeFor(across);
  const int longSide = static_cast<int>(std::ceil(std::max(around.width, around.height) * size.width / across));
  RgbPlanes planes = resample(part(image, left, top, around), fitWithin(around, longSide));
  for (Plane& plane : planes) plane = sample(plane, window, size);
  return imageFromPlanes(planes);
}

}  // namespace

Image part(const Image& image, int left, int top, Size size) {
  Image result{size, {}};
  result.rgb.reserve(3 * size.area());
  for (std::ptrdiff_t y = top; y < top + size.height; ++y) {
    const std::uint8_t* row = &image.rgb[3 * (y * image.size.width + left)];
    result.rgb.insert(result.rgb.end(), row, row + std::ptrdiff_t{3} * size.width);
  }
  return result;
}

Image Crop::withoutMargin() const {
  if (framing.box == 0) return image;
  const auto margin = [&](int side) { return static_cast<int>(static_cast<float>(side) * (1 - framing.box) / 2); };
  const auto [width, height] = image.size;
  return part(image, margin(width), margin(height), {width - 2 * margin(width), height - 2 * margin(height)});
}

std::vector<Crop> cropEyes(const Image& image, const Subject& subject) {
  const std::vector<EyeBox>& eyes = subject.eyes;
  checkOption(eyes.size() <= 2, "the number of eyes", static_cast<double>(eyes.size()), "at most 2");
  if (eyes.empty()) {
    const Size size = fitWithin(image.size, Crop::kMaxSide);
    return {{size == image.size ? image : imageFromPlanes(resample(image, size)), {}}};
  }
  if (eyes.size() == 1) return {{cutOut(image, eyes[0]), {Side::Unknown, kBoxShare}}};
  return {{cutOut(image, eyes[0]), {Side::Right, kBoxShare}}, {cutOut(image, eyes[1]), {Side::Left, kBoxShare}}};
}

}  // namespace sparseye
