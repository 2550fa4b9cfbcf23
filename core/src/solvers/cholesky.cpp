#include "solvers/cholesky.hpp"

#include <algorithm>
#include <cmath>

namespace sparseye {

double UpdatableCholesky::project(double* column, double diagonal) const {
  solveLower(column);
  return diagonal - Eigen::Map<Vector>(column, size_).squaredNorm();
}

void UpdatableCholesky::append(const double* row, double pivot) {
  if (size_ == lower_.rows()) {
    const Index capacity = 2 * size_ + 56;
    lower_.conservativeResize(capacity, capacity);
    inverseDiagonal_.conservativeResize(capacity);
  }
  std::copy_n(row, size_, &lower_(size_, 0));
  lower_(size_, size_) = std::sqrt(pivot);
  inverseDiagonal_[size_] = 1 / lower_(size_, size_);
  ++size_;
}

void UpdatableCholesky::remove(Index position) {
  --size_;
  for (Index i = position; i < size_; ++i) std::copy_n(&lower_(i + 1, 0), i + 2, &lower_(i, 0));
  // Each row that moved up has one entry past the diagonal; a Givens rotation folds it back in.
  for (Index j = position; j < size_; ++j) {
    inverseDiagonal_[j] = 1 / std::sqrt(lower_(j, j) * lower_(j, j) + lower_(j, j + 1) * lower_(j, j + 1));
    const double cosine = lower_(j, j) * inverseDiagonal_[j];
    const double sine = lower_(j, j + 1) * inverseDiagonal_[j];
    for (Index i = j; i < size_; ++i) {
      const double left = lower_(i, j);
      const double right = lower_(i, j + 1);
      lower_(i, j) = cosine * left + sine * right;
      lower_(i, j + 1) = cosine * right - sine * left;
    }
  }
}

// Both solves take two rows at a time, which halves the chain of dependent operations that limits them.

void UpdatableCholesky::solveLower(double* values) const {
  if (size_ % 2 == 1) values[0] *= inverseDiagonal_[0];
  for (Index i = size_ % 2; i < size_; i += 2) {
    const double* first = &lower_(i, 0);
    const double* second = &lower_(i + 1, 0);
    double a = 0;
    double b = 0;
#pragma omp simd reduction(+ : a, b)
    for (Index j = 0; j < i; ++j) {
      a += first[j] * values[j];
      b += second[j] * values[j];
    }
    values[i] = (values[i] - a) * inverseDiagonal_[i];
    values[i + 1] = (values[i + 1] - b - second[i] * values[i]) * inverseDiagonal_[i + 1];
  }
}

void UpdatableCholesky::solveUpper(double* values) const {
  for (Index i = size_ - 2; i >= 0; i -= 2) {
    const double* first = &lower_(i, 0);
    const double* second = &lower_(i + 1, 0);
    const double b = values[i + 1] *= inverseDiagonal_[i + 1];
    const double a = values[i] = (values[i] - second[i] * b) * inverseDiagonal_[i];
#pragma omp simd
    for (Index j = 0; j < i; ++j) values[j] -= a * first[j] + b * second[j];
  }
  if (size_ % 2 == 1) values[0] *= inverseDiagonal_[0];
}

}  // namespace sparseye
