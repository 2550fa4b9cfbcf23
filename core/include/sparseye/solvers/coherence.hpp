#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// M: the largest |cosine| between two atoms. Zero atoms are left out.
double mutualCoherence(const Dictionary& dictionary);

/// The least M that a dictionary of this shape can have (Welch; TSSR paper, Eq. 19). It is 0 unless N > m.
double leastCoherence(const Dictionary& dictionary);

/// The TSSR paper's Eq. 20, 1 / leastCoherence() + 1, and at most N. It goes by the shape, so it guarantees nothing.
double sparsityBound(const Dictionary& dictionary);

/// The largest K below (1 + 1/M) / 2, and at most N. OMP and basis pursuit recover every code of so few atoms.
Index guaranteedSparsity(const Dictionary& dictionary, double coherence);

}  // namespace sparseye
