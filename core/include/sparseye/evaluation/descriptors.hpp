#pragma once

#include "sparseye/image/window.hpp"

/// What the comparison recognisers make of a grey picture.
namespace sparseye::comparison {

/// One column for each cell of a grid, in reading order.
using CellValues = Eigen::ArrayXXf;

/// Park et al.: the shares of local binary patterns at radius 1, in 8 bins of 32 codes, on a 7×5 grid.
CellValues lbp(const Plane& gray);
/// Park et al.: the shares of gradient magnitude in 8 unsigned orientations, on a 7×5 grid.
CellValues hog(const Plane& gray);
/// Bharadwaj et al.: the shares of the 58 uniform patterns at radius 2, and of all the others, on an 8×8 grid.
CellValues uniformLbp(const Plane& gray);
/// Oliva and Torralba: after local contrast normalisation, the mean Gabor magnitude at 4 scales and 8 orientations, on
/// a 4×4 grid.
CellValues gist(const Plane& gray);

struct Keypoint {
  Point position;   ///< In pixels.
  float scale = 0;  ///< σ, in pixels.
  std::array<std::uint8_t, 128> descriptor{};
};

/// Lowe's SIFT: the 128 keypoints of highest contrast, best first.
std::vector<Keypoint> sift(const Plane& gray);

/// How many of the probe's keypoints pass Lowe's ratio test among the other's keypoints within `reach` pixels.
/// Each of the other's counts once.
int countMatches(std::span<const Keypoint> probe, std::span<const Keypoint> other, float reach);

}  // namespace sparseye::comparison
