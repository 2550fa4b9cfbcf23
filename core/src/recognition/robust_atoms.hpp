#pragma once

#include "recognition/robust_features.hpp"

namespace sparseye {

/// The readings that stand for a gallery in its dictionary, and the records that they come from.
struct Atoms {
  std::vector<PackedReading> readings;
  std::vector<const Record*> records;
};

/// A record that the person's earlier ones mostly explain, as with frames of one moment, adds no evidence and is left
/// out. Where a record's side is in doubt, the person's other photos decide.
Atoms chooseAtoms(std::span<const Record> records);

}  // namespace sparseye
