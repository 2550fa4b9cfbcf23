#include "sparseye/solvers/reweighting.hpp"

#include "solvers/staged.hpp"

namespace sparseye {

Code solveReweighted(const Dictionary& dictionary, const Signal& signal, const Reweighting& scheme,
                     const ElasticNetOptions& options, const CodeCallback& callback) {
  Code code = solveElasticNet(dictionary, signal, scheme.first, options, {}, callback);
  for (int round = 1; round < scheme.rounds && code.summary.stop != StopReason::Cancelled; ++round) {
    const Summary before = code.summary;
    code = solveElasticNet(dictionary, signal, scheme.next(code.coefficients), options, code.coefficients,
                           countingFrom(before.iterations, callback));
    code.summary.iterations += before.iterations;
    // An unfinished round gave inexact weights to all that follow.
    if (code.summary.stop == StopReason::Converged) code.summary.stop = before.stop;
  }
  return code;
}

Penalty lastPenalty(const Dictionary& dictionary, const Signal& signal, Reweighting scheme,
                    const ElasticNetOptions& options) {
  if (--scheme.rounds < 1) return scheme.first;
  return scheme.next(solveReweighted(dictionary, signal, scheme, options).coefficients);
}

}  // namespace sparseye
