#pragma once

#include <span>

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// The least-squares code over `atoms`. One that depends on those before it gets zero.
Vector fitOnSupport(const Dictionary& dictionary, const Signal& signal, std::span<const Index> atoms);

/// x = 0, with ½‖y − Ax‖² as its objective and the relative residual as its gap.
Code zeroCode(const Signal& signal);

/// ‖y − Ax‖², from x and the residual's correlations Aᵀ(y − Ax).
double squaredResidual(const Signal& signal, const Vector& coefficients, const Vector& residualCorrelations);

/// ‖y − Ax‖ / ‖y‖, and 0 for y = 0.
double relativeResidual(const Signal& signal, double squaredResidual);

void checkSignal(const Dictionary& dictionary, const Signal& signal);

/// The checks that every solver starts with.
void checkProblem(const Dictionary& dictionary, const Signal& signal, double tolerance, int maxIterations);

}  // namespace sparseye
