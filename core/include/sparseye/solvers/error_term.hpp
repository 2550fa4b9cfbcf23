#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

// Wright et al.'s model of occlusion: y = Ax + e with both x and e sparse, which is a code over [A I].
// Being sparse in the pixels is not a matter of inner products, so these throw when only those are known.

/// [A I]
Dictionary withErrorAtoms(const Dictionary& dictionary);

/// The signal as [A I] sees it.
Signal withErrorAtoms(const Signal& signal);

}  // namespace sparseye
