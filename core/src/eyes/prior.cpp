#include "eyes/prior.hpp"

namespace sparseye {

using Eigen::Index;

void Prior::unpackNuisances() {
  directions_.resize(nuisances.rows(), 2 * nuisances.cols());
  for (Index k = 0; k < nuisances.cols(); ++k) {
    const auto pairs = nuisances.col(k);
    directions_.col(2 * k) = pairs.unaryExpr([](int pair) { return static_cast<std::int8_t>(pair >> 4); });
    directions_.col(2 * k + 1) = pairs.unaryExpr([](int pair) { return static_cast<std::int8_t>((pair & 15) - 8); });
  }
  transposed_ = directions_.transpose();
}

Descriptor Prior::weigh(Descriptor descriptor) const {
  forEachBlock(descriptor, [&](std::size_t, auto& histograms, Index firstCell) {
    const Eigen::VectorXf scales = cellScales.segment(firstCell, histograms.cols());
    const Eigen::VectorXf shared = histograms * scales.cwiseAbs2() / scales.squaredNorm();
    histograms = (histograms.colwise() - shared) * scales.asDiagonal();
  });
  return descriptor;
}

Eigen::MatrixXf Prior::shrinkNuisances(const Eigen::MatrixXf& weighed) const {
  const Eigen::MatrixXf amounts = dots(columnsOf(directions_), Eigen::MatrixXf(steps.asDiagonal() * weighed));
  return weighed - steps.asDiagonal() * dots(columnsOf(transposed_), Eigen::MatrixXf(shrinkage.asDiagonal() * amounts));
}

Descriptor Prior::embed(const Eigen::MatrixXf& weighed) const {
  const Eigen::MatrixXf shrunk = shrinkNuisances(weighed.colwise() - weigh(mean));
  Descriptor sum = Descriptor::Zero(kDescriptorLength);
  for (Descriptor vector : shrunk.colwise()) {
    forEachBlock(vector, [&](std::size_t, auto& histograms, Index cell) {
      for (auto histogram : histograms.colwise()) histogram *= cellNorms[cell++] / (histogram.norm() + 1e-9F);
    });
    sum += vector.normalized();
  }
  return sum.normalized();
}

}  // namespace sparseye
