#include "channels/eye_descriptor.hpp"

#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

struct Responses {
  Gradients gradients;
  std::array<GaborEnergies, 3> gabor;
  PhaseCodes phase;

  explicit Responses(const Plane& view) {
    const auto [width, height] = kEyeViewSize;
    const Plane full = logIntensity(view);
    const Plane half = logIntensity(resample(view, {width / 2, height / 2}));
    const Plane quarter = logIntensity(resample(view, {width / 4, height / 4}));
    // Broad shading comes from the light, and would outvote the faint gradients of the skin.
    const Plane shading = resample(blur(resample(full, {width / 8, height / 8}), 1), kEyeViewSize);
    gradients = gradientsOf(blur(full - shading, 0.6F));
    gabor = {gaborEnergiesOf(full), gaborEnergiesOf(half), gaborEnergiesOf(quarter)};
    phase = phaseCodesOf(half);
  }
};

Plane strongest(const GaborEnergies& energies) {
  Plane peak = energies[0];
  for (const Plane& energy : energies) peak = peak.max(energy);
  return resample(peak, kEyeViewSize);
}

}  // namespace

Descriptor describeView(const Plane& view) {
  const auto& [gradients, gabor, phase] = Responses(view);
  const std::array<Histograms, kBlocks.size()> pooled{pool(gradients, kBlocks[0].grid, kBlocks[0].bins),
                                                      pool(gabor[0], kBlocks[1].grid), pool(gabor[1], kBlocks[2].grid),
                                                      pool(gabor[2], kBlocks[3].grid), pool(phase, kBlocks[4].grid)};
  Descriptor descriptor(kDescriptorLength);
  forEachBlock(descriptor, [&](std::size_t block, auto& histograms, Eigen::Index) { histograms = pooled[block]; });
  return descriptor;
}

std::vector<Channel> descriptorChannels(const Plane& view) {
  const auto& [gradients, gabor, phase] = Responses(view);
  return {stretchedChannel("gradients", gradients.strength),
          stretchedChannel("gabor-fine", strongest(gabor[0])),
          stretchedChannel("gabor-medium", strongest(gabor[1])),
          stretchedChannel("gabor-coarse", strongest(gabor[2])),
          {"phase", phase.cast<float>(), 0, kPhaseCodes - 1}};
}

}  // namespace sparseye
