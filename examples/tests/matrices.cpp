// Frees matrices that the library made, and has the library free its own. Prints the support that REN recovers.
#include <iostream>
#include <sparseye/sparseye.hpp>
#include <utility>

int main() {
  const sparseye::Matrix atoms = sparseye::Matrix::Random(64, 100).eval().colwise().normalized();
  const sparseye::Dictionary dictionary(atoms);
  sparseye::Vector truth = sparseye::Vector::Zero(100);
  truth[3] = truth[17] = truth[40] = 1;

  sparseye::Vector coefficients;
  for (int round = 0; round < 100; ++round) {
    sparseye::Signal signal = dictionary.correlate(atoms * truth);
    signal.correlations = sparseye::Vector(atoms.transpose() * atoms * truth);
    coefficients = sparseye::solveRen(dictionary, signal, {.l1 = 0.01}).coefficients;
    const sparseye::Dictionary owner(64, sparseye::Vector::Ones(100), [&](sparseye::Index atom) {
      return sparseye::Vector(atoms.transpose() * atoms.col(atom));
    });
    coefficients += sparseye::solveRen(owner, signal).coefficients;
  }
  const char* separator = "";
  for (sparseye::Index atom = 0; atom < coefficients.size(); ++atom) {
    if (coefficients[atom] > 1) std::cout << std::exchange(separator, " ") << atom;
  }
}
