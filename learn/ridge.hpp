#pragma once

#include <Eigen/Cholesky>

namespace sparseye::learn {

/// W that minimises mean ‖Wᵀx − y‖² + penalty·‖W‖², with one example a column. The last feature is a constant, and its
/// weights go free.
inline Eigen::MatrixXf fitRidge(const Eigen::MatrixXf& features, const Eigen::MatrixXf& targets, float penalty) {
  Eigen::MatrixXf normal = features * features.transpose();
  normal.diagonal().head(features.rows() - 1).array() += penalty * static_cast<float>(features.cols());
  return normal.llt().solve(features * targets.transpose());
}

}  // namespace sparseye::learn
