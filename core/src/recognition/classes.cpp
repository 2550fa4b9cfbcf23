#include "sparseye/recognition/classes.hpp"

#include <algorithm>

#include "solvers/gram_rows.hpp"

namespace sparseye {

Vector classResiduals(const Dictionary& dictionary, const Signal& signal, const Vector& coefficients,
                      const Classes& classes) {
  std::vector<Index> support = supportOf(coefficients);
  std::ranges::stable_sort(support, {}, [&](Index atom) { return classes.ofAtom[atom]; });
  Vector squared = Vector::Constant(classes.count, signal.energy);
  GramRows earlier(dictionary);  // The atoms of this class so far.
  Vector products(support.size());
  for (const Index atom : support) {
    const Index person = classes.ofAtom[atom];
    while (!earlier.atoms().empty() && classes.ofAtom[earlier.atoms().front()] != person) earlier.erase(0);
    earlier.productsWith(atom, products.data());
    const double shared = products.head(std::ssize(earlier.atoms())).dot(coefficients(std::span(earlier.atoms())));
    const double weight = coefficients[atom];
    squared[person] -= weight * (2 * (signal.correlations[atom] - shared) - weight * dictionary.squaredNorms()[atom]);
    earlier.push(atom);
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
