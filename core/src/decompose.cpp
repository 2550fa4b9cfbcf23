#include "sparseye/decompose.hpp"

#include "sparseye/channels/colour.hpp"
#include "sparseye/error.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {

Decomposition decompose(const Image& image, const DecomposeOptions& options) {
  checkOption(options.maxSide >= 1 && options.maxSide <= 4096, "maxSide", options.maxSide, "from 1 to 4096");
  const RgbPlanes rgb = resample(image, fitWithin(image.size, options.maxSide));
  auto [cartoon, texture, summary] = splitCartoonTexture(toGray(rgb), options.tv);
  return {allChannels(rgb, std::move(cartoon), std::move(texture)), summary};
}

}  // namespace sparseye
