#pragma once

#include "sparseye/solvers/reweighting.hpp"

namespace sparseye {

struct RenOptions {
  double l1 = 0.02;   ///< τ₁
  double l2 = 0.002;  ///< τ₂
  double gamma = 1;   ///< At least 1, which keeps the weights within (0, 1].
  int rounds = 3;
  bool nonNegative = false;
  ElasticNetOptions inner;
};

/// The re-weighted elastic net (Moreno et al., Eq. 27). Each round minimises
///   ½‖y − Ax‖² + τ₁ Σ wᵢ|xᵢ| + τ₂ Σ (1 − wᵢ)²xᵢ²
/// from the last round's answer, with w = ½ at first and w = 1 / (|x| + γ) after.
Reweighting renScheme(const Dictionary& dictionary, const RenOptions& options = {});

Code solveRen(const Dictionary& dictionary, const Signal& signal, const RenOptions& options = {},
              const CodeCallback& callback = {});

}  // namespace sparseye
