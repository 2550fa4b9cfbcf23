#pragma once

#include "eyes/crop.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye {

/// Where the standard view lies on a crop, on one supposition about which eye it shows.
struct Placement {
  Plane gray;      ///< The crop, mirrored if that makes it a left eye.
  Window start;    ///< The framing as given.
  Window aligned;  ///< The aligner's.
  float leftness;

  [[nodiscard]] Plane alignedView() const;
  /// A carefully centred crop is steadier than the aligner, so this view follows the aligner only beyond its noise.
  [[nodiscard]] Plane steadyView() const;
};

/// Each supposition that the framing leaves open, the likelier first.
std::vector<Placement> placeEye(const Crop& crop);

}  // namespace sparseye
