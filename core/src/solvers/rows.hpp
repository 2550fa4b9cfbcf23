#pragma once

#include <span>

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// sum += scale · Σ weights[k] · rows[k], where each row is as long as `sum`. Solvers spend most of their time here.
void addRows(Vector& sum, double scale, std::span<const double* const> rows, const double* weights);

}  // namespace sparseye
