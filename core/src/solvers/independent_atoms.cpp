#include "solvers/independent_atoms.hpp"

#include <algorithm>

namespace sparseye {

bool IndependentAtoms::add(Index atom, double ridge) {
  constexpr double kDependent = 1e-10;
  rows_.productsWith(atom, factor_.input());
  const double diagonal = dictionary_.squaredNorms()[atom] + ridge;
  const double pivot = diagonal - factor_.solve();
  if (pivot <= kDependent * diagonal) return false;
  factor_.append(pivot);
  rows_.push(atom);
  return true;
}

void IndependentAtoms::remove(Index position) {
  factor_.remove(position);
  rows_.erase(position);
}

Eigen::Map<const Vector> IndependentAtoms::solve(const Vector& values) {
  std::ranges::transform(atoms(), factor_.input(), [&](Index atom) { return values[atom]; });
  factor_.solve();
  return {factor_.solution(), factor_.size()};
}

}  // namespace sparseye
