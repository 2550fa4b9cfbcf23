#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// L with LLᵀ = H, for a Gram matrix H that gains and loses one atom at a time. Vectors are the first size() values
/// behind a pointer.
class UpdatableCholesky {
 public:
  [[nodiscard]] Index size() const { return size_; }

  /// Turns a new atom's column of H into its row of L, and returns the part of its `diagonal` that the others do not
  /// explain: zero when it depends on them.
  double project(double* column, double diagonal) const;
  /// Takes what project() gave.
  void append(const double* row, double pivot);
  void remove(Index position);

  void solveLower(double* values) const;  ///< L⁻¹, in place.
  void solveUpper(double* values) const;  ///< L⁻ᵀ, in place.

 private:
  Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> lower_;
  Vector inverseDiagonal_;
  Index size_ = 0;
};

}  // namespace sparseye
