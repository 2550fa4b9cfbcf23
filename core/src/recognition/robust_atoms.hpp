#pragma once

#include "recognition/robust_features.hpp"

namespace sparseye {

/// Two readings with a cosine above this are one photo, or frames of one moment.
constexpr float kSameMoment = 0.8F;

/// The readings that stand for a gallery in its dictionary, and the records that they come from.
struct Atoms {
  std::vector<PackedReading> readings;
  std::vector<const Record*> records;
};

/// Frames of one moment add no evidence, so only the first becomes an atom. Where a record's side is in doubt, the
/// person's other photos decide.
Atoms chooseAtoms(std::span<const Record> records);

}  // namespace sparseye
