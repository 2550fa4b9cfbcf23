#pragma once

#include <string_view>

#include "sparseye/image/codec.hpp"

namespace sparseye {

/// Decodes JPEG, PNG, BMP or GIF as stored, without turning it.
Image decodeWithStb(ByteView file, std::string_view format);

}  // namespace sparseye
