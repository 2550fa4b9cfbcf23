#include "sparseye/solvers/sign_recovery.hpp"

#include <algorithm>
#include <limits>

#include "solvers/elastic_net_problem.hpp"
#include "solvers/independent_atoms.hpp"
#include "solvers/least_squares.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

SignRecovery checkSignRecovery(const Dictionary& dictionary, const Signal& signal, const Penalty& penalty,
                               const Vector& truth) {
  checkSignal(dictionary, signal);
  checkPenalty(dictionary, penalty);
  if (truth.size() != dictionary.size() || !truth.allFinite()) {
    throw Error(ErrorCode::InvalidArgument, "the true code must hold one finite value for each atom");
  }
  if (penalty.nonNegative && truth.minCoeff() < 0) {
    throw Error(ErrorCode::InvalidArgument, "the true code has a negative value, which nonNegative rules out");
  }

  IndependentAtoms support(dictionary);
  for (const Index atom : supportOf(truth)) {
    if (!support.add(atom, 2 * penalty.l2[atom])) return {};
  }
  const Vector signs = truth.cwiseSign();
  const Vector code = support.rows().widen(support.solve(signal.correlations - penalty.l1.cwiseProduct(signs)).data());
  Vector pulls = signal.correlations - dictionary.gramTimes(code);
  if (!penalty.nonNegative) pulls = pulls.cwiseAbs();

  constexpr double kNoLimit = std::numeric_limits<double>::infinity();
  const auto inside = signs.array() != 0;
  return {.independent = true,
          .signMargin = inside.select(code.cwiseProduct(signs), kNoLimit).minCoeff(),
          .exclusionMargin = inside.select(kNoLimit, penalty.l1 - pulls).minCoeff()};
}

}  // namespace sparseye
