#include "recognition/principal_components.hpp"

#include <Eigen/Eigenvalues>

namespace sparseye {

Matrix principalAxes(const Matrix& columns, Index count) {
  const bool tall = columns.rows() > columns.cols();
  const Matrix wide = tall ? columns.transpose() : columns;
  const Eigen::SelfAdjointEigenSolver<Matrix> solver(Matrix(wide * wide.transpose()));
  const Vector& values = solver.eigenvalues();
  const Index rank = (values.array() > 1e-10 * values.maxCoeff()).count();
  Matrix axes = solver.eigenvectors().rightCols(std::min(count, rank)).rowwise().reverse();
  if (tall) axes = (columns * axes).eval().colwise().normalized();
  return axes;
}

}  // namespace sparseye
