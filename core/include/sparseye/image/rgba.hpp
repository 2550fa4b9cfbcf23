#pragma once

#include <algorithm>

#include "sparseye/image/image.hpp"

namespace sparseye {

/// Four bytes a pixel, all opaque, as a canvas takes them.
inline std::vector<std::uint8_t> toRgba(const Image& image) {
  std::vector<std::uint8_t> rgba(image.size.area() * 4, UINT8_MAX);
  for (std::size_t i = 0; i < image.size.area(); ++i) std::copy_n(&image.rgb[i * 3], 3, &rgba[i * 4]);
  return rgba;
}

}  // namespace sparseye
