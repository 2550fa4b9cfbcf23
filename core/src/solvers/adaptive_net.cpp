#include "sparseye/solvers/adaptive_net.hpp"

#include "sparseye/error.hpp"

namespace sparseye {

Reweighting adaptiveNetScheme(const Dictionary& dictionary, const AdaptiveNetOptions& options) {
  checkOption(options.power > 0 && options.power <= 10, "power", options.power, "above 0 and at most 10");
  const auto penalty = [options](const Eigen::ArrayXd& weights) {
    return Penalty{options.l1 * weights, options.l2 * weights.pow(options.weightedRidge ? 2 : 0), options.nonNegative};
  };
  const double floor = 1 / static_cast<double>(dictionary.dimension());
  return {penalty(Eigen::ArrayXd::Ones(dictionary.size())),
          [=](const Vector& x) { return penalty((x.array().abs() + floor).pow(-options.power)); }, 2};
}

}  // namespace sparseye
