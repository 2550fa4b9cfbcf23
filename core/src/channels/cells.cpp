#include "channels/cells.hpp"

namespace sparseye {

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
  Plane bands = Plane::Zero(grid_.height + 2, weights.cols());
  for (int y = 0; y < weights.rows(); ++y) {
    bands.row(down_[y].cell) += (1 - down_[y].next) * weights.row(y);
    bands.row(down_[y].cell + 1) += down_[y].next * weights.row(y);
  }
  for (int x = 0; x < weights.cols(); ++x) {
    for (int row = 1; row <= grid_.height; ++row) {
      const int cell = row * (grid_.width + 2) + across_[x].cell;
      sums_(bin, cell) += (1 - across_[x].next) * bands(row, x);
      sums_(bin, cell + 1) += across_[x].next * bands(row, x);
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
