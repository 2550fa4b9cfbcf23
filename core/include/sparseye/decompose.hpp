#pragma once

#include "sparseye/channels/channel.hpp"

namespace sparseye {

struct DecomposeOptions {
  int maxSide = 512;  ///< A larger image is shrunk to this first.
  TvOptions tv;
};

struct Decomposition {
  std::vector<Channel> channels;  ///< gray, then the twelve of Space::All.
  Summary tv;
};

Decomposition decompose(const Image& image, const DecomposeOptions& options = {});

}  // namespace sparseye
