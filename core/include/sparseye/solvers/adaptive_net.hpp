#pragma once

#include "sparseye/solvers/ren.hpp"

namespace sparseye {

struct AdaptiveNetOptions {
  double l1 = RenOptions{}.l1;  ///< τ₁
  double l2 = RenOptions{}.l2;  ///< τ₂
  double power = 1;             ///< ϑ
  bool weightedRidge = false;   ///< Eq. 5 in place of Eq. 4.
  bool nonNegative = false;
};

/// The adaptive elastic nets of the REN paper, for solveReweighted(). The plain elastic net's answer gives the weights
/// ω = (|x| + 1/m)^−ϑ, and a second round minimises
///   ½‖y − Ax‖² + τ₁ Σ ωᵢ|xᵢ| + τ₂ Σ xᵢ² (Eq. 4), or the same with τ₂ Σ ωᵢ²xᵢ² (Eq. 5).
Reweighting adaptiveNetScheme(const Dictionary& dictionary, const AdaptiveNetOptions& options = {});

}  // namespace sparseye
