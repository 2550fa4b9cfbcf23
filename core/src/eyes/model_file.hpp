#pragma once

#include <Eigen/Core>
#include <array>
#include <cstring>
#include <string>

/// A model file is a run of matrices, each as its two sizes and then its values. A model lists its own through
/// forEachPart(visit), for reading and writing alike. The files are compiled in, so they are trusted.
namespace sparseye {

using MatrixShape = std::array<std::int32_t, 2>;

template <class Model>
std::string writeModel(Model model) {
  std::string file;
  model.forEachPart([&](const auto& matrix) {
    const MatrixShape shape{static_cast<std::int32_t>(matrix.rows()), static_cast<std::int32_t>(matrix.cols())};
    file.append(reinterpret_cast<const char*>(shape.data()), sizeof shape);
    file.append(reinterpret_cast<const char*>(matrix.data()), matrix.size() * sizeof matrix(0));
  });
  return file;
}

template <class Model>
Model readModel(std::string_view file) {
  const auto take = [&](void* out, std::size_t bytes) {
    file.remove_prefix(file.copy(static_cast<char*>(out), bytes));
  };
  Model model;
  model.forEachPart([&](auto& matrix) {
    MatrixShape shape{};
    take(shape.data(), sizeof shape);
    matrix.resize(shape[0], shape[1]);
    take(matrix.data(), matrix.size() * sizeof matrix(0));
  });
  return model;
}

}  // namespace sparseye
