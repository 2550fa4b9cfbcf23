#pragma once

#include "sparseye/channels/channel.hpp"

namespace sparseye {

struct DecomposeOptions {
  int maxSide = 512;  ///< A larger image is shrunk to this first.
  TvOptions tv;
};

struct Decomposition {
  /// gray, then the twelve of Space::All. Then, at sizes of their own, what the `robust` preset works on: aligned,
  /// gradients, gabor-fine, gabor-medium, gabor-coarse and phase.
  std::vector<Channel> channels;
  Summary tv;
};

Decomposition decompose(const Image& image, const DecomposeOptions& options = {});

}  // namespace sparseye
