#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// R with RᵀR = AᵀA and independent rows, by pivoted Cholesky factorisation. Its columns are the atoms in an
/// orthonormal basis of their span, so they stand in for atoms that are known only by their inner products.
class GramFactor {
 public:
  explicit GramFactor(const Dictionary& dictionary);

  /// It has no rows when every atom is zero.
  [[nodiscard]] const Matrix& atoms() const { return atoms_; }

  /// The signal's projection on the span, in the same basis.
  [[nodiscard]] Vector coordinates(const Signal& signal) const;

 private:
  Matrix atoms_;
  std::vector<Index> pivots_;
};

}  // namespace sparseye
