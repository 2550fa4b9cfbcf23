#include "solvers/least_squares.hpp"

#include <cmath>

#include "solvers/independent_atoms.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

Vector fitOnSupport(const Dictionary& dictionary, const Signal& signal, std::span<const Index> atoms) {
  IndependentAtoms support(dictionary);
  for (const Index atom : atoms) support.add(atom);
  return support.rows().widen(support.solve(signal.correlations).data());
}

Code zeroCode(const Signal& signal) {
  return {Vector::Zero(signal.correlations.size()), {{0, signal.energy / 2, relativeResidual(signal, signal.energy)}}};
}

double squaredResidual(const Signal& signal, const Vector& coefficients, const Vector& residualCorrelations) {
  return std::max(signal.energy - coefficients.dot(signal.correlations + residualCorrelations), 0.0);
}

double relativeResidual(const Signal& signal, double squaredResidual) {
  return signal.energy > 0 ? std::sqrt(squaredResidual / signal.energy) : 0;
}

void checkSignal(const Dictionary& dictionary, const Signal& signal) {
  checkOption(signal.correlations.size() == dictionary.size(), "the number of correlations",
              static_cast<double>(signal.correlations.size()), "the number of atoms");
  checkOption(signal.energy >= 0 && std::isfinite(signal.correlations.sum()), "the signal's energy", signal.energy,
              "at least 0, with finite correlations");
}

void checkProblem(const Dictionary& dictionary, const Signal& signal, double tolerance, int maxIterations) {
  checkSignal(dictionary, signal);
  checkOption(tolerance >= 0, "tolerance", tolerance, "at least 0");
  checkOption(maxIterations >= 1, "maxIterations", maxIterations, "at least 1");
}

}  // namespace sparseye
