#pragma once

#include "recognition/robust_features.hpp"
#include "sparseye/recognition/classes.hpp"

namespace sparseye {

/// Cosines in a metric that plays down the ways in which this gallery's photos of one person differ, and, less so, what
/// its people share. With D's rows d = z − (1 − β)·(the person's mean), the metric is (DᵀD + λI)⁻¹. By Woodbury's
/// identity that is z·z′ − t·t′ with t = L⁻¹Dz and LLᵀ = DDᵀ + λI, so only inner products are ever needed.
class Whitening {
 public:
  /// The atoms must outlive it.
  Whitening(std::vector<const PackedReading*> atoms, const Classes& classes);

  [[nodiscard]] ReadingList atoms() const { return atoms_; }

  /// From a unit vector's plain cosines with the atoms to its whitened ones.
  [[nodiscard]] Vector whiten(const Eigen::VectorXf& cosines) const;
  [[nodiscard]] Vector gramRow(Index atom) const;
  /// The length of the sum of these whitened atoms, given their plain cosines with each other.
  [[nodiscard]] double lengthOfSum(const std::vector<Index>& atoms, const Eigen::MatrixXf& cosines) const;

 private:
  void subtractMeans(Eigen::MatrixXf& rows) const;
  [[nodiscard]] Eigen::MatrixXf explain(Eigen::MatrixXf cosinesWithTeachers) const;

  std::vector<const PackedReading*> atoms_;
  std::vector<Index> teachers_;    ///< The atoms that D is made of, a person's together.
  std::vector<Index> groupSizes_;  ///< How many each person gives.
  Eigen::MatrixXf factor_;         ///< L
  Eigen::MatrixXf explained_;      ///< t for each atom.
  Eigen::VectorXf norms_;          ///< Each atom's whitened length.
};

/// The atoms of each class.
std::vector<std::vector<Index>> membersOf(const Classes& classes);

/// The readings at these positions.
std::vector<const PackedReading*> select(ReadingList readings, std::span<const Index> positions);

}  // namespace sparseye
