#pragma once

#include "channels/descriptors.hpp"
#include "sparseye/channels/channel.hpp"

namespace sparseye {

/// The standard view: a left eye at the centre of a window about 1.1 eye distances wide.
constexpr Size kEyeViewSize{160, 128};

/// The histograms of one kind, as they lie in a descriptor.
struct Block {
  Size grid;
  int bins;

  [[nodiscard]] constexpr Eigen::Index cells() const { return Eigen::Index{grid.width} * grid.height; }
};

/// Gradients; Gabor energy at three scales; local phase.
constexpr std::array<Block, 5> kBlocks{{{{15, 12}, 12},
                                        {{10, 8}, kGaborOrientations},
                                        {{10, 8}, kGaborOrientations},
                                        {{10, 8}, kGaborOrientations},
                                        {{5, 4}, kPhaseCodes}}};

using Descriptor = Eigen::VectorXf;

constexpr Eigen::Index kDescriptorLength = [] {
  Eigen::Index length = 0;
  for (const Block& block : kBlocks) length += block.cells() * block.bins;
  return length;
}();

/// Calls visit(block's index, its histograms, the index of its first cell among all cells).
template <class Visit>
void forEachBlock(Descriptor& descriptor, const Visit& visit) {
  float* values = descriptor.data();
  Eigen::Index firstCell = 0;
  for (std::size_t i = 0; i < kBlocks.size(); ++i) {
    Eigen::Map<Eigen::MatrixXf> histograms(values, kBlocks[i].bins, kBlocks[i].cells());
    visit(i, histograms, firstCell);
    values += histograms.size();
    firstCell += histograms.cols();
  }
}

Descriptor describeView(const Plane& view);

/// What describeView() pools, as pictures: gradients, gabor-fine, gabor-medium, gabor-coarse and phase.
std::vector<Channel> descriptorChannels(const Plane& view);

}  // namespace sparseye
