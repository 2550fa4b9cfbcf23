#pragma once

#include "sparseye/image/image.hpp"

namespace sparseye {

/// The part of a picture that is read for one eye: 5:4, centred on the pupil, and about 1.1 eye distances wide.
/// Lengths are in pixels of the upright picture, from its top left corner.
struct EyeBox {
  double x = 0;  ///< The centre.
  double y = 0;
  double width = 0;
  double angle = 0;  ///< Clockwise, in degrees.
};

/// One person in a picture: both eyes of a face, the picture's left one first, or one eye of either side.
struct Subject {
  std::vector<EyeBox> eyes;
};

/// One for each face, largest first. None means that the picture is a crop of an eye, if it shows one at all.
std::vector<Subject> findSubjects(const Image& image);

}  // namespace sparseye
