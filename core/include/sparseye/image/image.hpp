#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sparseye {

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr std::size_t area() const {
    return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  }
  bool operator==(const Size&) const = default;
};

/// An upright picture: 8-bit red, green and blue, row after row.
struct Image {
  Size size;
  std::vector<std::uint8_t> rgb;
};

/// One channel, indexed (y, x). Intensities run from 0 to 1.
using Plane = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using RgbPlanes = std::array<Plane, 3>;

inline Size sizeOf(const Plane& plane) { return {static_cast<int>(plane.cols()), static_cast<int>(plane.rows())}; }

constexpr std::size_t kMaxPixels = 120'000'000;

/// Throws unless the size is positive and within kMaxPixels.
void checkImageSize(Size size);

/// Takes 1 (grey), 2 (grey, alpha), 3 (RGB) or 4 (RGBA) bytes a pixel. Transparent pixels are laid over white.
Image imageFromPixels(std::span<const std::uint8_t> pixels, Size size, int bytesPerPixel);

/// Draws a plane in grey, from black at `low` to white at `high`.
Image imageFromPlane(const Plane& plane, float low = 0, float high = 1);

Image imageFromPlanes(const RgbPlanes& planes);

}  // namespace sparseye
