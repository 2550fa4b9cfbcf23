#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// The indices of at most `count` non-zero values, largest magnitude first.
std::vector<Index> largest(const Vector& values, Index count);

/// The indices of the `count` greatest values, or of all if there are no more, in rising order of index.
std::vector<Index> greatest(const Vector& values, Index count);

/// K, which must be positive, or the number of atoms if that is less.
Index checkedSparsity(const Dictionary& dictionary, int sparsity);

}  // namespace sparseye
