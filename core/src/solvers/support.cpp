#include "solvers/support.hpp"

#include <algorithm>
#include <numeric>

namespace sparseye {
namespace {

// The share of an atom's squared norm below which what the support leaves of it is rounding noise.
constexpr double kDependent = 1e-14;

}  // namespace

Support::Support(const ElasticNetProblem& problem, const Vector& start) : problem_(problem), rows_(problem.dictionary) {
  for (const Index atom : supportOf(start)) {
    if (problem.pull(start[atom]) <= 0) continue;
    const double pivot = project(atom);
    if (pivot > 100 * kDependent * curvature(atom)) append(atom, start[atom], pivot);
  }
  settle();
}

// The new coefficient grows while the others move so as to stay optimal. If the atom depends on the support, this is a
// direction without curvature, and the step ends where another atom leaves: duplicates need no case of their own.
void Support::admit(Index atom, double gradient) {
  const double sign = std::copysign(1.0, gradient);
  double excess = std::abs(gradient) - problem_.penalty.l1[atom];
  double magnitude = 0;
  while (true) {
    const double pivot = std::max(project(atom), kDependent * curvature(atom));
    const auto [length, blocker] = advance(excess / pivot, -sign);
    magnitude += length;
    if (blocker < 0) {
      append(atom, sign * magnitude, pivot);
      return;
    }
    excess = std::max(excess - length * pivot, 0.0);
    remove(blocker);
  }
}

void Support::settle() {
  std::vector<double> slopes(weights_.size());
  for (std::size_t k = 0; k < slopes.size(); ++k) {
    const Index atom = atoms()[k];
    rows_.productsWith(atom, factor_.input());
    slopes[k] = problem_.signal.correlations[atom] - 2 * problem_.penalty.l2[atom] * weights_[k] -
                std::copysign(problem_.penalty.l1[atom], weights_[k]) -
                std::transform_reduce(weights_.begin(), weights_.end(), factor_.input(), 0.0);
  }
  while (true) {
    std::ranges::copy(slopes, factor_.input());
    factor_.solve();
    const auto [length, blocker] = advance(1, 1);
    if (blocker < 0) return;
    remove(blocker);
    slopes.erase(slopes.begin() + blocker);
    for (double& slope : slopes) slope *= 1 - length;
  }
}

double Support::curvature(Index atom) const {
  return problem_.dictionary.squaredNorms()[atom] + 2 * problem_.penalty.l2[atom];
}

double Support::project(Index atom) {
  rows_.productsWith(atom, factor_.input());
  return curvature(atom) - factor_.solve();
}

// Moves the weights along sign · the factor's solution, up to `limit` or until one reaches zero. A weight that ties for
// zero keeps its sign bit, which records the side that it came from.
Support::Step Support::advance(double limit, double sign) {
  const double* direction = factor_.solution();
  Step step{limit, -1};
  for (Index k = 0; k < factor_.size(); ++k) {
    const double approach = -sign * direction[k] * std::copysign(1.0, weights_[k]);
    if (approach * step.length > std::abs(weights_[k])) step = {std::abs(weights_[k]) / approach, k};
  }
  for (Index k = 0; k < factor_.size(); ++k) {
    weights_[k] = std::copysign(weights_[k] + sign * step.length * direction[k], weights_[k]);
  }
  return step;
}

void Support::append(Index atom, double weight, double pivot) {
  factor_.append(pivot);
  rows_.push(atom);
  weights_.push_back(weight);
}

void Support::remove(Index position) {
  factor_.remove(position);
  rows_.erase(position);
  weights_.erase(weights_.begin() + position);
}

}  // namespace sparseye
