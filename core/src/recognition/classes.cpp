#include "sparseye/recognition/classes.hpp"

#include <algorithm>

namespace sparseye {

Vector classResiduals(const Dictionary& dictionary, const Signal& signal, const Vector& coefficients,
                      const Classes& classes) {
  const std::vector<Index> support = supportOf(coefficients);
  Vector squared = Vector::Constant(classes.count, signal.energy);
  for (const Index atom : support) {
    const GramRow row = dictionary.gramRow(atom);
    double explained = 2 * signal.correlations[atom];
    for (const Index other : support) {
      if (classes.ofAtom[other] == classes.ofAtom[atom]) explained -= (*row)[other] * coefficients[other];
    }
    squared[classes.ofAtom[atom]] -= coefficients[atom] * explained;
  }
  return squared.cwiseMax(0).cwiseSqrt();
}

std::optional<double> sparsityConcentration(const Vector& coefficients, const Classes& classes) {
  Vector mass = Vector::Zero(classes.count);
  for (const Index atom : supportOf(coefficients)) mass[classes.ofAtom[atom]] += std::abs(coefficients[atom]);
  if (classes.count < 2 || mass.sum() == 0) return std::nullopt;
  const auto count = static_cast<double>(classes.count);
  return std::clamp((count * mass.maxCoeff() / mass.sum() - 1) / (count - 1), 0.0, 1.0);
}

}  // namespace sparseye
