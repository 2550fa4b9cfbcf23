#pragma once

#include "values.hpp"

namespace sparseye::wasm {

using RowMajorMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Vector toVector(const val& array) {
  const auto data = emscripten::convertJSArrayToNumberVector<double>(array);
  return Eigen::Map<const Vector>(data.data(), std::ssize(data));
}

inline Matrix toMatrix(const val& matrix) {
  const Vector data = toVector(matrix["data"]);
  return Eigen::Map<const RowMajorMatrix>(data.data(), matrix["rows"].as<Index>(), matrix["columns"].as<Index>());
}

}  // namespace sparseye::wasm
