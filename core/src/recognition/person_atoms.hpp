#pragma once

#include "recognition/robust_features.hpp"

namespace sparseye {

/// The readings that stand for one person in the dictionary. They point into the records' features.
struct PersonAtoms {
  /// A record that the earlier ones mostly explain, as with frames of one moment, adds no evidence and is left out.
  /// Where a record's side is in doubt, the person's other photos decide.
  explicit PersonAtoms(std::span<const Record* const> records);

  std::vector<const PackedReading*> readings;
  std::vector<std::size_t> sources;  ///< The position of each one's record among the person's.
  Eigen::MatrixXf cosines;           ///< Of the readings with each other.
  std::size_t photos = 0;            ///< How many they come from.
};

using PeopleList = std::span<const PersonAtoms* const>;

}  // namespace sparseye
