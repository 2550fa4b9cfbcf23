#pragma once

#include "solvers/cholesky.hpp"

namespace sparseye {

/// Independent atoms S, with the Cholesky factor of their Gram matrix. Weights are in the order of atoms().
class IndependentAtoms {
 public:
  explicit IndependentAtoms(const Dictionary& dictionary) : dictionary_(dictionary) {}

  [[nodiscard]] const std::vector<Index>& atoms() const { return atoms_; }

  /// Returns false, and changes nothing, if the atom depends on the others. `ridge` adds to its diagonal entry.
  bool add(Index atom, double ridge = 0);
  void remove(Index position);

  /// (A_SᵀA_S + ridge)⁻¹ values
  [[nodiscard]] Vector solve(Vector values) const;
  /// sum += scale · AᵀA_S weights
  void addGramTimes(Vector& sum, double scale, const Vector& weights) const;
  /// The code that has these weights on S.
  [[nodiscard]] Vector widen(const Vector& weights) const;

 private:
  const Dictionary& dictionary_;
  std::vector<Index> atoms_;
  std::vector<GramRow> owners_;
  std::vector<const double*> rows_;
  UpdatableCholesky factor_;
};

}  // namespace sparseye
