#include "reproduce/random_problem.hpp"

#include <Eigen/Cholesky>
#include <numbers>
#include <numeric>
#include <span>

namespace sparseye {

// Box and Muller's transform.
Matrix gaussian(Index rows, Index columns, Draws& draws) {
  constexpr std::size_t kLevels = std::size_t{1} << 30U;
  const auto uniform = [&] { return (static_cast<double>(draws.below(kLevels)) + 0.5) / kLevels; };
  Matrix values(rows, columns);
  for (double& value : values.reshaped()) {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    value = radius * std::cos(2 * std::numbers::pi * uniform());
  }
  return values;
}

Matrix orthonormalRows(Matrix matrix) {
  Matrix rowProducts = Matrix::Zero(matrix.rows(), matrix.rows());
  rowProducts.selfadjointView<Eigen::Lower>().rankUpdate(matrix);
  rowProducts.llt().matrixL().solveInPlace(matrix);
  return matrix;
}

Vector randomSpikes(Index length, Index count, Draws& draws) {
  std::vector<std::size_t> places(length);
  std::iota(places.begin(), places.end(), 0);
  draws.shuffle(places);
  Vector spikes = Vector::Zero(length);
  for (const std::size_t place : std::span(places).first(count)) {
    spikes[static_cast<Index>(place)] = draws.below(2) == 0 ? 1 : -1;
  }
  return spikes;
}

}  // namespace sparseye
