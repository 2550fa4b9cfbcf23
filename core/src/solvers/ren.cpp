#include "sparseye/solvers/ren.hpp"

#include "solvers/staged.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

Code solveRen(const Dictionary& dictionary, const Signal& signal, const RenOptions& options,
              const CodeCallback& callback) {
  checkOption(options.l1 >= 0, "l1", options.l1, "at least 0");
  checkOption(options.l2 >= 0, "l2", options.l2, "at least 0");
  checkOption(options.gamma >= 1, "gamma", options.gamma, "at least 1");
  checkOption(options.rounds >= 1 && options.rounds <= 1000, "rounds", options.rounds, "from 1 to 1000");

  Eigen::ArrayXd weights = Eigen::ArrayXd::Constant(dictionary.size(), 0.5);
  Code code;
  for (int round = 0; round < options.rounds && code.summary.stop != StopReason::Cancelled; ++round) {
    const Penalty penalty{options.l1 * weights, options.l2 * (1 - weights).square(), options.nonNegative};
    const Summary before = code.summary;
    code = solveElasticNet(dictionary, signal, penalty, options.inner, code.coefficients,
                           countingFrom(before.iterations, callback));
    code.summary.iterations += before.iterations;
    // An unfinished round gave inexact weights to all that follow.
    if (code.summary.stop == StopReason::Converged) code.summary.stop = before.stop;
    weights = 1 / (code.coefficients.array().abs() + options.gamma);
  }
  return code;
}

}  // namespace sparseye
