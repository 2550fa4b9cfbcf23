#pragma once

#include <optional>

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// Which class each atom of a dictionary belongs to.
struct Classes {
  std::vector<Index> ofAtom;
  Index count = 0;
};

/// For each class, ‖y − Ax‖ with only that class's coefficients kept (Wright et al.).
Vector classResiduals(const Dictionary& dictionary, const Signal& signal, const Vector& coefficients,
                      const Classes& classes);

/// SCI: 1 when one class holds the whole code, 0 when all hold equal shares. Undefined for one class or a zero code.
std::optional<double> sparsityConcentration(const Vector& coefficients, const Classes& classes);

}  // namespace sparseye
