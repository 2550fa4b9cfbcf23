#include "sparseye/solvers/screening.hpp"

#include <algorithm>

#include "solvers/least_squares.hpp"
#include "solvers/selection.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

std::vector<Index> screenAtoms(const Dictionary& dictionary, const Signal& signal, int count, Index candidates) {
  checkSignal(dictionary, signal);
  checkOption(count >= 1, "screen", count, "at least 1");
  const Vector strengths = signal.correlations.cwiseProduct(dictionary.inverseNorms()).cwiseAbs();
  std::vector<Index> atoms = greatest(strengths.head(std::min(candidates, dictionary.size())), count);
  for (Index atom = candidates; atom < dictionary.size(); ++atom) atoms.push_back(atom);
  return atoms;
}

Vector widened(const Vector& coefficients, const std::vector<Index>& atoms, Index size) {
  Vector whole = Vector::Zero(size);
  whole(atoms) = coefficients;
  return whole;
}

CoderResult widened(CoderResult result, const std::vector<Index>& atoms, Index size) {
  result.coefficients = widened(result.coefficients, atoms, size);
  if (auto& first = result.firstStage) first->code.coefficients = widened(first->code.coefficients, atoms, size);
  return result;
}

Subproblem::Subproblem(const Dictionary& whole, const Signal& signal, std::vector<Index> atoms)
    : wholeSize_(whole.size()),
      atoms_(std::move(atoms)),
      dictionary_(whole.subset(atoms_)),
      signal_{signal.correlations(atoms_), signal.energy} {}

Vector Subproblem::widen(const Vector& coefficients) const { return widened(coefficients, atoms_, wholeSize_); }

CodeCallback Subproblem::widening(const CodeCallback& callback) const {
  if (!callback) return {};
  return [this, &callback](const Progress& progress, const Vector& x) { return callback(progress, widen(x)); };
}

}  // namespace sparseye
