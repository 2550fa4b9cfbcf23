#pragma once

#include "solvers/row.hpp"

namespace sparseye {

/// The lower triangular M with MᵀM = H⁻¹, for a Gram matrix H that gains and loses one atom at a time. It is the
/// inverse of H's Cholesky factor, with which a solve would be a chain of dependent steps that vector units cannot
/// share.
class InverseFactor {
 public:
  [[nodiscard]] Index size() const { return size_; }

  /// Where to put the size() values v that solve() takes.
  [[nodiscard]] double* input() { return input_.data(); }
  /// Finds H⁻¹v, and returns vᵀH⁻¹v. Where v is a new atom's column of H, that is the part of its squared norm that the
  /// others explain: all of it when it depends on them.
  double solve();
  [[nodiscard]] const double* solution() const { return solution_.data(); }

  /// Adds the atom whose column was just solved for. `pivot` is the unexplained part of its squared norm.
  void append(double pivot);
  void remove(Index position);

 private:
  [[nodiscard]] double* row(Index position);

  Row rows_;  ///< In groups of eight, each row as long as its group's last.
  Row input_;
  Row solution_;
  Index size_ = 0;
};

}  // namespace sparseye
