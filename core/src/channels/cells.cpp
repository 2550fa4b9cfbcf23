#include "channels/cells.hpp"

#include "kernel.hpp"

namespace sparseye {
namespace {

SPARSEYE_KERNEL void shareBetweenRows(const float* values, float lower, float* rows, Eigen::Index width) {
#pragma omp simd
  for (Eigen::Index x = 0; x < width; ++x) {
    rows[x] += (1 - lower) * values[x];
    rows[x + width] += lower * values[x];
  }
}

}  // namespace

Cells::Cells(Size picture, Size grid, int bins)
    : grid_(grid), sums_(Histograms::Zero(bins, Eigen::Index{grid.width + 2} * (grid.height + 2))) {
  const auto splits = [](int pixels, int cells) {
    std::vector<Split> result(pixels);
    for (int i = 0; i < pixels; ++i) {
      const double position = (i + 0.5) * cells / pixels + 0.5;
      result[i] = {static_cast<int>(position), static_cast<float>(position - std::floor(position))};
    }
    return result;
  };
  across_ = splits(picture.width, grid.width);
  down_ = splits(picture.height, grid.height);
}

void Cells::vote(int bin, const Plane& weights) {
  const Eigen::Index width = weights.cols();
  Plane bands = Plane::Zero(grid_.height + 2, width);
  for (int y = 0; y < weights.rows(); ++y) {
    shareBetweenRows(&weights(y, 0), down_[y].next, &bands(down_[y].cell, 0), width);
  }
  for (int x = 0; x < width; ++x) {
    for (int row = 1; row <= grid_.height; ++row) {
      const int cell = row * (grid_.width + 2) + across_[x].cell;
      sums_(bin, cell) += (1 - across_[x].next) * bands(row, x);
      sums_(bin, cell + 1) += across_[x].next * bands(row, x);
    }
  }
}

// Each column of pixels first pools a band of rows by itself. A pixel's four votes, for two bins in two rows of cells,
// are then neighbours in memory, and do not wait for those of the pixel before.
void Cells::voteAround(const Plane& places, const Plane& weights) {
  using Eigen::Index;
  const Index bins = sums_.rows();
  Eigen::ArrayXXf columns = Eigen::ArrayXXf::Zero(2 * (bins + 1), weights.cols());
  Eigen::ArrayXXf cells(columns.rows(), grid_.width + 2);
  for (Index y = 0; y < weights.rows(); ++y) {
    const auto [band, lower] = down_[y];
    const Eigen::Array4f whole{1 - lower, lower, 0, 0};
    const Eigen::Array4f moved{lower - 1, -lower, 1 - lower, lower};
    for (Index x = 0; x < weights.cols(); ++x) {
      const float position = places(y, x) * static_cast<float>(bins);
      const Index bin = std::min(static_cast<Index>(position), bins - 1);
      columns.col(x).segment<4>(2 * bin) += weights(y, x) * (whole + (position - static_cast<float>(bin)) * moved);
    }
    if (y + 1 < weights.rows() && down_[y + 1].cell == band) continue;

    cells.setZero();
    for (Index x = 0; x < weights.cols(); ++x) {
      cells.col(across_[x].cell) += (1 - across_[x].next) * columns.col(x);
      cells.col(across_[x].cell + 1) += across_[x].next * columns.col(x);
    }
    columns.setZero();
    cells.topRows(2) += cells.bottomRows(2);
    for (const int row : {0, 1}) {
      sums_.middleCols((band + row) * cells.cols(), cells.cols()) +=
          cells(Eigen::seqN(row, bins, 2), Eigen::indexing::all);
    }
  }
}

Histograms Cells::normalised() const {
  Histograms histograms(sums_.rows(), grid_.area());
  for (int cell = 0; cell < histograms.cols(); ++cell) {
    const auto sums = sums_.col((cell / grid_.width + 1) * (grid_.width + 2) + cell % grid_.width + 1);
    histograms.col(cell) = (sums / (sums.sum() + 1e-3F)).sqrt();
    histograms.col(cell) -= histograms.col(cell).mean();
  }
  return histograms;
}

}  // namespace sparseye
