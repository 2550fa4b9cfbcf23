#pragma once

#include "evaluation/draws.hpp"
#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// τ₁ / max|Aᵀy| in the REN paper's Figure 2.
constexpr double kSpikePenaltyShare = 0.1;

/// Standard normal values, drawn column after column.
Matrix gaussian(Index rows, Index columns, Draws& draws);

/// Gram-Schmidt on the rows, so that the first rows do not depend on the later ones.
Matrix orthonormalRows(Matrix matrix);

/// `count` entries of ±1 among zeros. With the same draws, a larger count only adds spikes.
Vector randomSpikes(Index length, Index count, Draws& draws);

}  // namespace sparseye
