#pragma once

#include <string_view>

#include "sparseye/image/upright.hpp"

namespace sparseye {

/// The EXIF orientation of a JPEG or PNG file, 1 to 8. Missing or damaged metadata means 1, upright.
int readOrientation(std::string_view file);

}  // namespace sparseye
