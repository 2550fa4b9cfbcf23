#pragma once

#include "recognition/pipeline.hpp"

namespace sparseye {

/// How the features of the `paper` and `pixels` presets are coded: as small pictures, each on its own.
struct VotingScheme {
  std::vector<std::string> channels;
  Size size;
  bool centre = false;
  int components = 0;
  double minSci = 0;
  CoderOptions defaults;
};

void validate(const VotingScheme& scheme);

/// The features of these presets are their channels' values, one picture after another.
std::size_t featureBytes(const VotingScheme& scheme);
void appendPicture(Features& features, const Plane& picture);

/// A fault when the picture is one flat colour.
std::string flatnessFault(const RgbPlanes& rgb);

/// The REN paper's Bayesian fusion, which comes down to a vote: each channel whose SCI passes the bar backs its class
/// of least residual with that SCI. A score is the sum over the number of channels.
std::unique_ptr<Matcher> fitVoting(VotingScheme scheme, std::span<const Record> records);

}  // namespace sparseye
