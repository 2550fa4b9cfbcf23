#pragma once

#include <vector>

#include "sparseye/image/image.hpp"

namespace sparseye {

/// A histogram for each cell of a grid: one column a cell, in reading order.
using Histograms = Eigen::ArrayXXf;

/// Pools votes from the pixels of a picture into a grid of cells. Each pixel shares its vote between the four nearest
/// cells, so that a small shift of the picture makes a small change.
class Cells {
 public:
  Cells(Size picture, Size grid, int bins);

  void vote(int x, int y, int bin, float weight) {
    const auto [column, right] = across_[x];
    const auto [row, lower] = down_[y];
    float* upperLeft = &sums_(bin, row * (grid_.width + 2) + column);
    float* lowerLeft = upperLeft + (grid_.width + 2) * sums_.rows();
    upperLeft[0] += weight * (1 - lower) * (1 - right);
    upperLeft[sums_.rows()] += weight * (1 - lower) * right;
    lowerLeft[0] += weight * lower * (1 - right);
    lowerLeft[sums_.rows()] += weight * lower * right;
  }

  /// Every pixel votes for one bin, with its own weight.
  void vote(int bin, const Plane& weights);

  /// Every pixel shares its weight between the two bins nearest to its place on a circle, from 0 to 1.
  void voteAround(const Plane& places, const Plane& weights);

  /// Each histogram as the square roots of its shares, less their mean: Euclidean distance is then Hellinger's.
  [[nodiscard]] Histograms normalised() const;

 private:
  struct Split {
    int cell;    ///< The earlier of the two nearest cells, counting the margin.
    float next;  ///< The later one's share.
  };

  Size grid_;
  std::vector<Split> across_;
  std::vector<Split> down_;
  Histograms sums_;  ///< With a margin of one cell all round, to take what falls outside.
};

}  // namespace sparseye
