#pragma once

#include "sparseye/image/image.hpp"
#include "sparseye/iteration.hpp"

namespace sparseye {

struct TvOptions {
  double lambda = 0.1;     ///< The price of texture: lower moves larger shapes out of the cartoon.
  double theta = 0.05;     ///< How far cartoon + texture may stray from the image.
  double edgeWeight = 10;  ///< K in g = 1 / (1 + K|∇I|²): higher keeps more edges in the cartoon.
  int iterations = 80;

  bool operator==(const TvOptions&) const = default;
};

struct CartoonTexture {
  Plane cartoon;
  Plane texture;
  Summary summary;
};

void validate(const TvOptions& options);

/// g = 1 / (1 + K|∇I|²): near 1 where the image is flat, and lower on an edge, where the cartoon may jump cheaply.
Plane edgeMap(const Plane& gray, const TvOptions& options = {});

/// Weighted TV-L1 (REN paper, Eq. 29) by Chambolle's dual iteration:
///   minimise Σ g|∇u| + ‖u + v − I‖² / 2θ + λ‖v‖₁ over the cartoon u and the texture v.
/// Runs exactly `iterations` steps, as the paper does. The gap is the duality gap; the callback sees the cartoon.
CartoonTexture splitCartoonTexture(const Plane& gray, const TvOptions& options = {},
                                   const IterationCallback<Plane>& callback = {});

}  // namespace sparseye
