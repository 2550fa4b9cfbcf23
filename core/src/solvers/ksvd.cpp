#include "sparseye/solvers/ksvd.hpp"

#include <algorithm>

#include "sparseye/error.hpp"

namespace sparseye {
namespace {

SparseMatrix codeAll(const Matrix& prototypes, const Matrix& signals, int sparsity) {
  const Dictionary dictionary(prototypes);
  SparseMatrix codes(prototypes.cols(), signals.cols());
  for (Index j = 0; j < signals.cols(); ++j) {
    const Vector code = solveOmp(dictionary, dictionary.correlate(signals.col(j)), {.sparsity = sparsity}).coefficients;
    codes.startVec(j);
    for (const Index i : supportOf(code)) codes.insertBack(i, j) = code[i];
  }
  codes.finalize();
  return codes;
}

// Fits each prototype in turn, with its weights, to what the others leave of the signals that use it. One that no
// signal uses moves to the worst residual.
void improve(Matrix& prototypes, const SparseMatrix& codes, Matrix residuals) {
  const SparseMatrix uses = codes.transpose();
  Vector errors = residuals.colwise().squaredNorm();
  for (Index k = 0; k < prototypes.cols(); ++k) {
    Vector direction = Vector::Zero(prototypes.rows());
    for (SparseMatrix::InnerIterator use(uses, k); use; ++use) {
      residuals.col(use.index()) += use.value() * prototypes.col(k);
      direction += use.value() * residuals.col(use.index());
    }
    if (direction.isZero(0)) {
      Index worst = 0;
      errors.maxCoeff(&worst);
      errors[worst] = 0;
      direction = residuals.col(worst);
    }
    direction.stableNormalize();
    prototypes.col(k) = direction;
    for (SparseMatrix::InnerIterator use(uses, k); use; ++use) {
      residuals.col(use.index()) -= direction.dot(residuals.col(use.index())) * direction;
    }
  }
}

}  // namespace

LearntDictionary learnByKsvd(const Matrix& signals, const KsvdOptions& options) {
  checkOption(options.prototypes >= 0, "prototypes", options.prototypes, "at least 0");
  checkOption(options.rounds >= 0, "rounds", options.rounds, "at least 0");
  const Index count = std::min(options.prototypes > 0 ? options.prototypes : 2 * signals.rows(), signals.cols());
  Matrix prototypes(signals.rows(), count);
  for (Index k = 0; k < count; ++k) prototypes.col(k) = signals.col(k * signals.cols() / count).normalized();

  SparseMatrix codes = codeAll(prototypes, signals, options.sparsity);
  for (int round = 0; round < options.rounds; ++round) {
    Matrix residuals = signals - prototypes * codes;
    if (residuals.norm() <= OmpOptions{}.tolerance * signals.norm()) break;
    improve(prototypes, codes, std::move(residuals));
    codes = codeAll(prototypes, signals, options.sparsity);
  }
  return {std::move(prototypes), codes};
}

}  // namespace sparseye
