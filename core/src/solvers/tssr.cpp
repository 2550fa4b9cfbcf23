#include "sparseye/solvers/tssr.hpp"

#include <Eigen/Cholesky>
#include <algorithm>

#include "solvers/staged.hpp"
#include "sparseye/solvers/gram_factor.hpp"
#include "stopwatch.hpp"

namespace sparseye {
namespace {

// Ax = aⱼ keeps its solutions when both sides are multiplied by an invertible matrix. This picks the one that makes the
// rows orthonormal, and so removes the ill-conditioning that costs ALB thousands of iterations.
Dictionary withOrthonormalRows(const Dictionary& dictionary) {
  Matrix atoms = GramFactor(dictionary).atoms();
  if (atoms.rows() == 0) return dictionary;
  if (atoms.rows() == dictionary.size()) {  // Independent atoms: that matrix is their inverse.
    SparseMatrix identity(dictionary.size(), dictionary.size());
    identity.setIdentity();
    return Dictionary(identity);
  }
  atoms.rowwise().normalize();
  Eigen::LLT<Matrix>(atoms * atoms.transpose()).matrixL().solveInPlace(atoms);
  return Dictionary(atoms);
}

}  // namespace

Basis buildBasis(const Dictionary& dictionary, const BasisOptions& options, const CodeCallback& callback) {
  const Dictionary atoms = options.precondition ? withOrthonormalRows(dictionary) : dictionary;
  return buildBasisWith(
      [&](const Signal& atom, const CodeCallback& watch) { return solveAlb(atoms, atom, options.alb, watch); }, atoms,
      callback, options.columns);
}

Basis buildBasisWith(const BoundSolver& solver, const Dictionary& dictionary, const CodeCallback& callback,
                     const std::optional<std::vector<Index>>& columns) {
  const Index size = dictionary.size();
  Basis basis{SparseMatrix(size, size), {}};
  Summary& summary = basis.summary;
  for (Index j = 0; j < size && summary.stop != StopReason::Cancelled; ++j) {
    basis.matrix.startVec(j);
    if (columns && !std::ranges::binary_search(*columns, j)) continue;
    const Code column = solver({dictionary.gramRow(j), dictionary.squaredNorms()[j]}, {});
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
  const auto cosampOver = [&](const Dictionary& atoms) {
    return [&](const Signal& target, const CodeCallback& watch) { return solveCosamp(atoms, target, options, watch); };
  };
  return solveTssrWith(cosampOver(dictionary), cosampOver(basis), basis, signal, callback);
}

TwoStageCode solveTssrWith(const BoundSolver& first, const BoundSolver& second, const Dictionary& basis,
                           const Signal& signal, const CodeCallback& callback) {
  Stopwatch stopwatch;
  TwoStageCode code{.first = first(signal, callback)};
  code.firstMilliseconds = stopwatch.lap();
  if (code.first.summary.stop == StopReason::Cancelled) {
    code.second = code.first;
    return code;
  }
  code.second = second(basis.correlate(code.first.coefficients), countingFrom(code.first.summary.iterations, callback));
  code.secondMilliseconds = stopwatch.lap();
  return code;
}

}  // namespace sparseye
