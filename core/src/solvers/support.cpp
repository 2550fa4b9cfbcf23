#include "solvers/support.hpp"

#include <algorithm>

namespace sparseye {
namespace {

// The share of an atom's squared norm below which what the support leaves of it is rounding noise.
constexpr double kDependent = 1e-14;

}  // namespace

Support::Support(const ElasticNetProblem& problem, const Vector& start) : problem_(problem) {
  for (const Index atom : supportOf(start)) {
    GramRow row = problem.dictionary.gramRow(atom);
    const double pivot = project(*row, atom);
    if (pivot > 100 * kDependent * curvature(atom)) append(atom, std::move(row), start[atom], pivot);
  }
  settle();
}

Vector Support::coefficients() const {
  Vector x = Vector::Zero(problem_.dictionary.size());
  for (std::size_t k = 0; k < atoms_.size(); ++k) x[atoms_[k]] = weights_[k];
  return x;
}

// The new coefficient grows while the others move so as to stay optimal. If the atom depends on the support, this is a
// direction without curvature, and the step ends where another atom leaves: duplicates need no case of their own.
void Support::admit(Index atom, double gradient) {
  GramRow row = problem_.dictionary.gramRow(atom);
  const double sign = std::copysign(1.0, gradient);
  double excess = std::abs(gradient) - problem_.penalty.l1[atom];
  double magnitude = 0;
  while (true) {
    const double pivot = std::max(project(*row, atom), kDependent * curvature(atom));
    direction_ = projection_;
    factor_.solveUpper(direction_.data());
    const auto [length, blocker] = advance(excess / pivot, -sign);
    magnitude += length;
    if (blocker < 0) {
      append(atom, std::move(row), sign * magnitude, pivot);
      return;
    }
    excess = std::max(excess - length * pivot, 0.0);
    remove(blocker);
  }
}

void Support::settle() {
  while (true) {
    direction_.resize(atoms_.size());
    for (std::size_t k = 0; k < atoms_.size(); ++k) {
      const Index atom = atoms_[k];
      double slope = problem_.signal.correlations[atom] - 2 * problem_.penalty.l2[atom] * weights_[k] -
                     std::copysign(problem_.penalty.l1[atom], weights_[k]);
      for (std::size_t j = 0; j < atoms_.size(); ++j) slope -= rows_[k][atoms_[j]] * weights_[j];
      direction_[k] = slope;
    }
    factor_.solveLower(direction_.data());
    factor_.solveUpper(direction_.data());
    const Index blocker = advance(1, 1).blocker;
    if (blocker < 0) return;
    remove(blocker);
  }
}

double Support::curvature(Index atom) const {
  return problem_.dictionary.squaredNorms()[atom] + 2 * problem_.penalty.l2[atom];
}

double Support::project(const Vector& row, Index atom) {
  projection_.resize(atoms_.size());
  std::ranges::transform(atoms_, projection_.begin(), [&](Index other) { return row[other]; });
  return factor_.project(projection_.data(), curvature(atom));
}

// Moves the weights along sign · direction, up to `limit` or until one reaches zero. A weight that ties for zero keeps
// its sign bit, which records the side that it came from.
Support::Step Support::advance(double limit, double sign) {
  Step step{limit, -1};
  for (Index k = 0; k < factor_.size(); ++k) {
    const double approach = -sign * direction_[k] * std::copysign(1.0, weights_[k]);
    if (approach * step.length > std::abs(weights_[k])) step = {std::abs(weights_[k]) / approach, k};
  }
  for (Index k = 0; k < factor_.size(); ++k) {
    weights_[k] = std::copysign(weights_[k] + sign * step.length * direction_[k], weights_[k]);
  }
  return step;
}

void Support::append(Index atom, GramRow row, double weight, double pivot) {
  factor_.append(projection_.data(), pivot);
  atoms_.push_back(atom);
  rows_.push_back(row->data());
  owners_.push_back(std::move(row));
  weights_.push_back(weight);
}

void Support::remove(Index position) {
  factor_.remove(position);
  atoms_.erase(atoms_.begin() + position);
  rows_.erase(rows_.begin() + position);
  owners_.erase(owners_.begin() + position);
  weights_.erase(weights_.begin() + position);
}

}  // namespace sparseye
