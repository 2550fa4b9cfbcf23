#include "sparseye/solvers/tssr.hpp"

#include <Eigen/Cholesky>

#include "solvers/rows.hpp"
#include "solvers/staged.hpp"
#include "stopwatch.hpp"

namespace sparseye {
namespace {

// Rows that span the same space as the dictionary's, from its Gram matrix by pivoted Cholesky factorisation.
std::vector<Vector> spanningRows(const Dictionary& dictionary) {
  Vector unexplained = dictionary.squaredNorms();
  const double negligible = 1e-9 * unexplained.maxCoeff();
  std::vector<Vector> rows;
  std::vector<const double*> pointers;
  std::vector<double> weights;
  Index pivot = 0;
  while (unexplained.maxCoeff(&pivot) > negligible) {
    weights.clear();
    for (const Vector& row : rows) weights.push_back(row[pivot]);
    Vector row = *dictionary.gramRow(pivot);
    addRows(row, -1, pointers, weights.data());
    row /= std::sqrt(unexplained[pivot]);
    unexplained -= row.cwiseAbs2();
    unexplained[pivot] = 0;
    pointers.push_back(rows.emplace_back(std::move(row)).data());
  }
  return rows;
}

// Ax = aⱼ keeps its solutions when both sides are multiplied by an invertible matrix. This picks the one that makes the
// rows orthonormal, and so removes the ill-conditioning that costs ALB thousands of iterations.
Dictionary withOrthonormalRows(const Dictionary& dictionary) {
  const std::vector<Vector> rows = spanningRows(dictionary);
  if (rows.empty()) return dictionary;
  if (std::ssize(rows) == dictionary.size()) {  // Independent atoms: that matrix is their inverse.
    SparseMatrix identity(dictionary.size(), dictionary.size());
    identity.setIdentity();
    return Dictionary(identity);
  }
  Matrix atoms(std::ssize(rows), dictionary.size());
  for (Index i = 0; i < atoms.rows(); ++i) atoms.row(i) = rows[i].normalized();
  Eigen::LLT<Matrix>(atoms * atoms.transpose()).matrixL().solveInPlace(atoms);
  return Dictionary(atoms);
}

}  // namespace

Basis buildBasis(const Dictionary& dictionary, const BasisOptions& options, const CodeCallback& callback) {
  const Dictionary atoms = options.precondition ? withOrthonormalRows(dictionary) : dictionary;
  Basis basis{SparseMatrix(atoms.size(), atoms.size()), {}};
  Summary& summary = basis.summary;
  for (Index j = 0; j < atoms.size() && summary.stop != StopReason::Cancelled; ++j) {
    const Code column = solveAlb(atoms, {*atoms.gramRow(j), atoms.squaredNorms()[j]}, options.alb);
    basis.matrix.startVec(j);
    for (const Index i : supportOf(column.coefficients)) basis.matrix.insertBack(i, j) = column.coefficients[i];

    summary.iterations += column.summary.iterations;
    summary.objective += column.summary.objective;
    if (column.summary.gap > summary.gap) {
      summary.gap = column.summary.gap;
      summary.stop = column.summary.stop;
    }
    if (callback && !callback(summary, column.coefficients)) summary.stop = StopReason::Cancelled;
  }
  basis.matrix.finalize();
  return basis;
}

TwoStageCode solveTssr(const Dictionary& dictionary, const Dictionary& basis, const Signal& signal,
                       const CosampOptions& options, const CodeCallback& callback) {
  Stopwatch stopwatch;
  TwoStageCode code{.first = solveCosamp(dictionary, signal, options, callback)};
  code.firstMilliseconds = stopwatch.lap();
  if (code.first.summary.stop == StopReason::Cancelled) {
    code.second = code.first;
    return code;
  }
  code.second = solveCosamp(basis, basis.correlate(code.first.coefficients), options,
                            countingFrom(code.first.summary.iterations, callback));
  code.secondMilliseconds = stopwatch.lap();
  return code;
}

}  // namespace sparseye
