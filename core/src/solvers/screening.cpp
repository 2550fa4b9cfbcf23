#include "sparseye/solvers/screening.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solvers/least_squares.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

std::vector<Index> screenAtoms(const Dictionary& dictionary, const Signal& signal, int count, Index candidates) {
  checkSignal(dictionary, signal);
  checkOption(count >= 1, "screen", count, "at least 1");
  std::vector<Index> atoms(dictionary.size());
  std::iota(atoms.begin(), atoms.end(), 0);
  candidates = std::min(candidates, dictionary.size());
  if (count >= candidates) return atoms;

  const Vector strengths = signal.correlations.cwiseProduct(dictionary.inverseNorms()).cwiseAbs();
  const auto cut = atoms.begin() + count;
  const auto end = atoms.begin() + candidates;
  std::ranges::nth_element(atoms.begin(), cut, end, {}, [&](Index i) { return std::pair(-strengths[i], i); });
  std::sort(atoms.begin(), cut);
  atoms.erase(cut, end);
  return atoms;
}

Subproblem::Subproblem(const Dictionary& whole, const Signal& signal, std::vector<Index> atoms)
    : wholeSize_(whole.size()),
      atoms_(std::move(atoms)),
      dictionary_(whole.subset(atoms_)),
      signal_{signal.correlations(atoms_), signal.energy} {}

Vector Subproblem::widen(const Vector& coefficients) const {
  Vector whole = Vector::Zero(wholeSize_);
  whole(atoms_) = coefficients;
  return whole;
}

CodeCallback Subproblem::widening(const CodeCallback& callback) const {
  if (!callback) return {};
  return [this, &callback](const Progress& progress, const Vector& x) { return callback(progress, widen(x)); };
}

}  // namespace sparseye
