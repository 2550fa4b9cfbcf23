#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

constexpr std::size_t kMaxImageFileBytes = std::size_t{512} << 20U;

/// Decodes JPEG, PNG, BMP, GIF or binary PGM/PPM, and turns it upright by its EXIF orientation.
Image decodeImage(ByteView file);

Bytes encodePng(const Image& image);
Bytes encodeJpeg(const Image& image, int quality);

}  // namespace sparseye
