#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

constexpr std::size_t kMaxImageFileBytes = std::size_t{512} << 20U;

/// Decodes JPEG, PNG, BMP, GIF, PGM or PPM, and turns it upright. For TIFF and WebP, see adapters.hpp.
Image decodeImage(ByteView file);

Bytes encodePng(const Image& image);
Bytes encodeJpeg(const Image& image, int quality);

}  // namespace sparseye
