#pragma once

#include "io/files.hpp"
#include "sparseye/solvers/dictionary.hpp"

namespace sparseye::cli {

struct NpyArray {
  Matrix values;
  bool oneDimensional = false;  ///< `values` is then a single column.
};

/// Reads a NumPy file of finite float32 or float64 values, in one or two dimensions and either order.
NpyArray parseNpy(ByteView file);
NpyArray readNpy(const Path& path);

/// Writes float64.
void writeNpy(const Path& path, const NpyArray& array);

}  // namespace sparseye::cli
