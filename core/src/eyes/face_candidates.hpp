#pragma once

#include "sparseye/image/window.hpp"

namespace sparseye {

/// Somewhere that may hold a face.
struct FaceCandidate {
  Window square;  ///< From forehead to chin.
  int votes = 0;  ///< How many of the cascade's squares agree on it.
};

/// Searches every place, size and tilt, and errs towards finding too much. Most votes first.
std::vector<FaceCandidate> faceCandidates(const Image& image);

}  // namespace sparseye
