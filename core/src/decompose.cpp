#include "sparseye/decompose.hpp"

#include <algorithm>

#include "channels/eye_descriptor.hpp"
#include "eyes/placement.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/error.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {

Decomposition decompose(const Image& image, const DecomposeOptions& options) {
  checkOption(options.maxSide >= 1 && options.maxSide <= 4096, "maxSide", options.maxSide, "from 1 to 4096");
  const RgbPlanes rgb = resample(image, fitWithin(image.size, options.maxSide));
  auto [cartoon, texture, summary] = splitCartoonTexture(toGray(rgb), options.tv);
  Decomposition result{allChannels(rgb, std::move(cartoon), std::move(texture)), summary};

  const std::vector<Subject> subjects = findSubjects(image);
  const Plane view =
      placeEye(cropEyes(image, subjects.empty() ? Subject{} : subjects.front()).back()).front().alignedView();
  result.channels.push_back({"aligned", view});
  std::ranges::move(descriptorChannels(view), std::back_inserter(result.channels));
  return result;
}

}  // namespace sparseye
