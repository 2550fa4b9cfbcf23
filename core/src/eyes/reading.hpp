#pragma once

#include "eyes/crop.hpp"
#include "eyes/prior.hpp"

namespace sparseye {

struct EyeReading {
  Descriptor vector;  ///< Of unit length.
  Plane view;
};

struct ReadEye {
  /// The eye as a left one. Where its side is in doubt there is a second reading, of the mirror image.
  std::vector<EyeReading> readings;
  std::string fault;  ///< Why the crop is not fit to use: tiny, blank, very blurred or not of an eye. Otherwise empty.
};

ReadEye readEye(const Crop& crop);

/// A quick and strict test, which many true eyes fail.
bool isSurelyAnEye(const Crop& crop);

}  // namespace sparseye
