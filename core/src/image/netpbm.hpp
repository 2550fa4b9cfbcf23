#pragma once

#include <string_view>

#include "sparseye/image/image.hpp"

namespace sparseye {

/// Decodes a binary PGM or PPM. stb ignores the maximum value and swaps 16-bit samples, without an error.
Image decodeNetpbm(std::string_view file);

}  // namespace sparseye
