#pragma once

#include "solvers/gram_rows.hpp"
#include "solvers/inverse_factor.hpp"

namespace sparseye {

/// Independent atoms S, with a factor of their Gram matrix. Weights are in the order of atoms().
class IndependentAtoms {
 public:
  explicit IndependentAtoms(const Dictionary& dictionary) : dictionary_(dictionary), rows_(dictionary) {}

  [[nodiscard]] const std::vector<Index>& atoms() const { return rows_.atoms(); }
  [[nodiscard]] const GramRows& rows() const { return rows_; }

  /// Returns false, and changes nothing, if the atom depends on the others. `ridge` adds to its diagonal entry.
  bool add(Index atom, double ridge = 0);
  void remove(Index position);

  /// (A_SᵀA_S + ridge)⁻¹ values_S, from a value for every atom of the dictionary. It lasts until the next call.
  Eigen::Map<const Vector> solve(const Vector& values);

 private:
  const Dictionary& dictionary_;
  GramRows rows_;
  InverseFactor factor_;
};

}  // namespace sparseye
