#pragma once

#include <string_view>

#include "sparseye/image/codec.hpp"

namespace sparseye::testing {

Bytes toBytes(std::string_view text);

Bytes exifWith(std::uint8_t orientation, bool bigEndian);
Bytes jpegWithExif(const Image& image, const Bytes& exif);

// These mend a file's checksums after an edit.
Bytes withPngChecksums(Bytes file);
Bytes withGalleryChecksum(Bytes file);

}  // namespace sparseye::testing
