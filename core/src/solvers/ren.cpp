#include "sparseye/solvers/ren.hpp"

#include "sparseye/error.hpp"

namespace sparseye {

Reweighting renScheme(const Dictionary& dictionary, const RenOptions& options) {
  checkOption(options.l1 >= 0, "l1", options.l1, "at least 0");
  checkOption(options.l2 >= 0, "l2", options.l2, "at least 0");
  checkOption(options.gamma >= 1, "gamma", options.gamma, "at least 1");
  checkOption(options.rounds >= 1 && options.rounds <= 1000, "rounds", options.rounds, "from 1 to 1000");

  const auto penalty = [options](const Eigen::ArrayXd& weights) {
    return Penalty{options.l1 * weights, options.l2 * (1 - weights).square(), options.nonNegative};
  };
  return {penalty(Eigen::ArrayXd::Constant(dictionary.size(), 0.5)),
          [=](const Vector& x) { return penalty(1 / (x.array().abs() + options.gamma)); }, options.rounds};
}

Code solveRen(const Dictionary& dictionary, const Signal& signal, const RenOptions& options,
              const CodeCallback& callback) {
  return solveReweighted(dictionary, signal, renScheme(dictionary, options), options.inner, callback);
}

}  // namespace sparseye
