#include "sparseye/solvers/baselines.hpp"

#include <Eigen/Cholesky>
#include <algorithm>

#include "solvers/least_squares.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

Code reported(Vector x, double objective, double gap, const CodeCallback& callback) {
  const Progress progress{1, objective, gap};
  const bool cancelled = callback && !callback(progress, x);
  return {std::move(x), {progress, cancelled ? StopReason::Cancelled : StopReason::Converged}};
}

}  // namespace

Ridge::Ridge(const Dictionary& dictionary, double l2) : dictionary_(dictionary), l2_(l2), factor_(dictionary) {
  checkOption(l2 >= 0 && std::isfinite(2 * l2), "l2", l2, "at least 0");
  Matrix normal = factor_.atoms() * factor_.atoms().transpose();
  normal.diagonal().array() += 2 * l2;
  lower_ = Eigen::LLT<Matrix>(normal).matrixL();
}

// x = Rᵀ(RRᵀ + 2·l2·I)⁻¹w, whose system is only as large as the rank.
Code Ridge::solve(const Signal& signal, const CodeCallback& callback) const {
  checkSignal(dictionary_, signal);
  const Matrix& atoms = factor_.atoms();
  const auto lower = lower_.triangularView<Eigen::Lower>();
  const Vector x = atoms.transpose() * lower.transpose().solve(lower.solve(factor_.coordinates(signal)));
  const Vector gradient = signal.correlations - atoms.transpose() * (atoms * x);
  return reported(x, squaredResidual(signal, x, gradient) / 2 + l2_ * x.squaredNorm(),
                  (gradient - 2 * l2_ * x).lpNorm<Eigen::Infinity>(), callback);
}

Code solveNearest(const Dictionary& dictionary, const Signal& signal, const CodeCallback& callback) {
  checkSignal(dictionary, signal);
  Index atom = 0;
  const double along = std::max(signal.correlations.cwiseProduct(dictionary.inverseNorms()).maxCoeff(&atom), 0.0);
  const double residual = std::max(signal.energy - along * along, 0.0);
  return reported(along * dictionary.inverseNorms()[atom] * Vector::Unit(dictionary.size(), atom), residual / 2,
                  relativeResidual(signal, residual), callback);
}

}  // namespace sparseye
