#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// The leading left singular vectors of `columns`: `count` of them, or the rank if that is less. They are taken about
/// the origin, because a change of light moves a picture within a linear subspace, not an affine one.
Matrix principalAxes(const Matrix& columns, Index count);

}  // namespace sparseye
