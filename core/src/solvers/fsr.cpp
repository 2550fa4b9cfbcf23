#include "sparseye/solvers/fsr.hpp"

#include "solvers/least_squares.hpp"
#include "sparseye/solvers/screening.hpp"
#include "stopwatch.hpp"

namespace sparseye {
namespace {

Code solveLassoOver(std::vector<Index> atoms, const Dictionary& dictionary, const Signal& signal,
                    const FsrOptions& options, const CodeCallback& callback) {
  // An empty choice goes with a zero first code. One atom keeps the problem well formed, and its options checked.
  if (atoms.empty()) atoms.push_back(0);
  const Subproblem part(dictionary, signal, std::move(atoms));
  const Vector ones = Vector::Ones(part.dictionary().size());
  const Code code = solveElasticNet(part.dictionary(), part.signal(), {options.l1 * ones, 0 * ones}, options.inner, {},
                                    part.widening(callback));
  return {part.widen(code.coefficients), code.summary};
}

// Zero atoms span nothing, but a dictionary needs a row.
Matrix withARow(const Matrix& matrix) { return matrix.rows() > 0 ? matrix : Matrix::Zero(1, matrix.cols()); }

}  // namespace

// K-SVD and OMP do not mind a rotation, so the Gram matrix's factor serves as the atoms.
Fsr::Fsr(const Dictionary& dictionary, const KsvdOptions& options)
    : dictionary_(dictionary),
      sparsity_(options.sparsity),
      factor_(dictionary),
      learnt_(learnByKsvd(withARow(factor_.atoms()), options)),
      prototypes_(learnt_.prototypes),
      codes_(learnt_.codes) {}

TwoStageCode Fsr::solve(const Signal& signal, const FsrOptions& options, const CodeCallback& callback) const {
  checkSignal(dictionary_, signal);
  Stopwatch stopwatch;
  const Signal projected = prototypes_.correlate(withARow(factor_.coordinates(signal)));
  TwoStageCode code{.first = solveOmp(prototypes_, projected, {.sparsity = sparsity_})};
  code.firstMilliseconds = stopwatch.lap();
  const Vector& z = code.first.coefficients;
  const Vector overlaps = learnt_.codes.cwiseAbs().transpose() * z.cwiseAbs();
  code.second = solveLassoOver(supportOf(overlaps), codes_, codes_.correlate(z), options, callback);
  code.secondMilliseconds = stopwatch.lap();
  return code;
}

TwoStageCode solveFsrm(const Dictionary& dictionary, const Signal& signal, int sparsity, const FsrOptions& options,
                       const CodeCallback& callback) {
  Stopwatch stopwatch;
  TwoStageCode code{.first = solveCosamp(dictionary, signal, {.sparsity = sparsity})};
  code.firstMilliseconds = stopwatch.lap();
  code.second = solveLassoOver(supportOf(code.first.coefficients), dictionary, signal, options, callback);
  code.secondMilliseconds = stopwatch.lap();
  return code;
}

}  // namespace sparseye
