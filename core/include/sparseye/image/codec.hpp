#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Decodes JPEG, PNG, BMP, GIF or binary PGM/PPM, and turns it upright by its EXIF orientation.
Image decodeImage(ByteView file);

Bytes encodePng(const Image& image);
Bytes encodeJpeg(const Image& image, int quality);

}  // namespace sparseye
