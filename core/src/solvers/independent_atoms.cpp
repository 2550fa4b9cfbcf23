#include "solvers/independent_atoms.hpp"

#include "solvers/rows.hpp"

namespace sparseye {

bool IndependentAtoms::add(Index atom, double ridge) {
  constexpr double kDependent = 1e-10;
  GramRow row = dictionary_.gramRow(atom);
  Vector column = (*row)(std::span(atoms_));
  const double diagonal = (*row)[atom] + ridge;
  const double pivot = factor_.project(column.data(), diagonal);
  if (pivot <= kDependent * diagonal) return false;
  factor_.append(column.data(), pivot);
  atoms_.push_back(atom);
  rows_.push_back(owners_.emplace_back(std::move(row))->data());
  return true;
}

void IndependentAtoms::remove(Index position) {
  factor_.remove(position);
  atoms_.erase(atoms_.begin() + position);
  owners_.erase(owners_.begin() + position);
  rows_.erase(rows_.begin() + position);
}

Vector IndependentAtoms::solve(Vector values) const {
  factor_.solveLower(values.data());
  factor_.solveUpper(values.data());
  return values;
}

void IndependentAtoms::addGramTimes(Vector& sum, double scale, const Vector& weights) const {
  addRows(sum, scale, rows_, weights.data());
}

Vector IndependentAtoms::widen(const Vector& weights) const {
  Vector coefficients = Vector::Zero(dictionary_.size());
  coefficients(atoms_) = weights;
  return coefficients;
}

}  // namespace sparseye
