#pragma once

#include "sparseye/solvers/elastic_net.hpp"

namespace sparseye {

/// The REN paper's Eq. 13 and 14. With I the true support and s the true signs, the only candidate is
///   x_I = (A_IᵀA_I + 2 diag l2_I)⁻¹ (A_Iᵀy − l1_I s).
struct SignRecovery {
  bool independent = false;    ///< That matrix is invertible. If not, there is no candidate and no margin.
  double signMargin = 0;       ///< min sᵢxᵢ over I, or infinity if I is empty. Eq. 13 holds when it is above 0.
  double exclusionMargin = 0;  ///< min l1ⱼ − |aⱼᵀ(y − Ax)| off I, or infinity. Eq. 14 holds when it is at least 0.

  /// Whether a minimiser of the weighted elastic net has exactly the true signs.
  [[nodiscard]] bool holds() const { return independent && signMargin > 0 && exclusionMargin >= 0; }
};

/// Only the signs of `truth` matter.
SignRecovery checkSignRecovery(const Dictionary& dictionary, const Signal& signal, const Penalty& penalty,
                               const Vector& truth);

}  // namespace sparseye
