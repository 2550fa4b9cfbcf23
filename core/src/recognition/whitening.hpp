#pragma once

#include "recognition/person_atoms.hpp"

namespace sparseye {

/// Cosines in a metric that plays down the ways in which this gallery's photos of one person differ, and, less so, what
/// its people share. With D's rows d = z − (1 − β)·(the person's mean), the metric is (DᵀD + λI)⁻¹. By Woodbury's
/// identity that is z·z′ − t·t′ with t = L⁻¹Dz and LLᵀ = DDᵀ + λI, so only inner products are ever needed.
///
/// The set-up has a bounded cost: D is made of a sample of the atoms, and t is measured for only a few more. The rest
/// are taken to be of typical length until a probe puts them on its shortlist.
class Whitening {
 public:
  /// The atoms are these people's, one after another, and must outlive it.
  explicit Whitening(PeopleList people);

  [[nodiscard]] ReadingList atoms() const { return atoms_; }

  /// Vectors beside the atoms, one a column. Each field is linear in the vector.
  struct Comparison {
    Eigen::MatrixXf plain;      ///< z·a for each atom a
    Eigen::MatrixXf whitened;   ///< z·a − t·t_a
    Eigen::MatrixXf explained;  ///< t
  };
  [[nodiscard]] Comparison compare(ReadingList readings) const;

  /// The whitened cosines of the atoms with this mix of the compared vectors, which must be of unit length.
  [[nodiscard]] Vector cosinesOf(const Comparison& comparison, const Eigen::VectorXf& mix) const;

  /// These atoms, whitened and of unit length. Their entries in `cosines`, which cosinesOf() gave, are made exact.
  [[nodiscard]] Dictionary dictionaryOf(const std::vector<Index>& atoms, Vector& cosines) const;

  /// The length of the sum of each person's whitened atoms. Of people with unmeasured atoms it measures a sample, and
  /// takes the rest to be shortened as much.
  [[nodiscard]] Eigen::ArrayXd lengthsOfSums(PeopleList people) const;

 private:
  void chooseTeachers(PeopleList people);
  void subtractMeans(Eigen::MatrixXf& rows) const;
  [[nodiscard]] Eigen::MatrixXf explain(Eigen::MatrixXf cosinesWithTeachers) const;

  std::vector<const PackedReading*> atoms_;
  std::vector<Index> teachers_;    ///< The atoms that D is made of, a person's together.
  std::vector<Index> groupSizes_;  ///< How many each person gives.
  std::vector<Index> measured_;    ///< The teachers, then a few others.
  std::vector<Index> unmeasured_;
  std::vector<Index> columnOf_;  ///< Each atom's position among the measured, or −1.
  Eigen::MatrixXf factor_;       ///< L
  Eigen::MatrixXf explained_;    ///< t for each measured atom.
  Eigen::VectorXf norms_;        ///< Each atom's whitened length.
};

}  // namespace sparseye
