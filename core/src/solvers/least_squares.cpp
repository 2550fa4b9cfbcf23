#include "solvers/least_squares.hpp"

#include <cmath>

#include "solvers/cholesky.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

Vector fitOnSupport(const Dictionary& dictionary, const Signal& signal, std::span<const Index> atoms) {
  constexpr double kDependent = 1e-10;
  UpdatableCholesky factor;
  std::vector<Index> independent;
  Vector column(std::ssize(atoms));
  for (const Index atom : atoms) {
    const GramRow row = dictionary.gramRow(atom);
    for (Index k = 0; k < factor.size(); ++k) column[k] = (*row)[independent[k]];
    const double pivot = factor.project(column.data(), (*row)[atom]);
    if (pivot <= kDependent * (*row)[atom]) continue;
    factor.append(column.data(), pivot);
    independent.push_back(atom);
  }
  Vector weights = signal.correlations(independent);
  factor.solveLower(weights.data());
  factor.solveUpper(weights.data());
  Vector coefficients = Vector::Zero(dictionary.size());
  coefficients(independent) = weights;
  return coefficients;
}

double squaredResidual(const Signal& signal, const Vector& coefficients, const Vector& residualCorrelations) {
  return std::max(signal.energy - coefficients.dot(signal.correlations + residualCorrelations), 0.0);
}

double relativeResidual(const Signal& signal, double squaredResidual) {
  return signal.energy > 0 ? std::sqrt(squaredResidual / signal.energy) : 0;
}

void checkProblem(const Dictionary& dictionary, const Signal& signal, double tolerance, int maxIterations) {
  checkOption(signal.correlations.size() == dictionary.size(), "the number of correlations",
              static_cast<double>(signal.correlations.size()), "the number of atoms");
  checkOption(signal.energy >= 0 && std::isfinite(signal.correlations.sum()), "the signal's energy", signal.energy,
              "at least 0, with finite correlations");
  checkOption(tolerance >= 0, "tolerance", tolerance, "at least 0");
  checkOption(maxIterations >= 1, "maxIterations", maxIterations, "at least 1");
}

}  // namespace sparseye
