#pragma once

#include <functional>

#include "sparseye/image/codec.hpp"

namespace sparseye {

/// Calls into libtiff and libwebp, which the core does not link. The core checks the limits first, and afterwards deals
/// with transparency and orientation. Each returns four bytes a pixel, or throws std::runtime_error with the cause.
struct Adapters {
  /// What TIFFReadRGBAImageOriented gives for these arguments.
  std::function<Bytes(ByteView file, Size size, int orientation)> tiff;
  /// What WebPDecodeRGBA gives.
  std::function<Bytes(ByteView file)> webp;
};

/// As the plain decodeImage, but TIFF and WebP too.
Image decodeImage(ByteView file, const Adapters& adapters);

}  // namespace sparseye
