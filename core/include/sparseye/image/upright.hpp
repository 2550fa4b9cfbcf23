#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

/// Undoes an EXIF or TIFF orientation, 1 to 8, for a front end that decodes a format itself.
Image turnUpright(Image image, int orientation);

}  // namespace sparseye
