#pragma once

#include "eyes/quantised.hpp"

namespace sparseye {

/// What eyes have in common and how photos of one eye differ, learned once. It turns a descriptor into a vector whose
/// cosines compare people.
struct Prior {
  Eigen::VectorXf mean;
  Eigen::VectorXf cellScales;  ///< Balances the blocks, and fades the edge of the view.
  /// The directions in which photos of one eye vary most, in 4 bits. A column holds a and b as 16a + b + 8.
  Quantised nuisances;
  Eigen::VectorXf steps;      ///< What 1 stands for in each of their rows.
  Eigen::VectorXf shrinkage;  ///< How much of each to remove, over its squared norm.
  Eigen::VectorXf cellNorms;  ///< What each cell is brought to, so that no patch, such as a fringe, takes over.

  /// Call it once `nuisances` is set.
  void unpackNuisances();

  /// Scales the cells, and removes what a block's cells all share, which says more about the camera than the eye.
  [[nodiscard]] Descriptor weigh(Descriptor descriptor) const;
  /// One descriptor a column.
  [[nodiscard]] Eigen::MatrixXf shrinkNuisances(const Eigen::MatrixXf& weighed) const;
  /// The unit vector of one eye, from the weighed descriptors of several views of it.
  [[nodiscard]] Descriptor embed(const Eigen::MatrixXf& weighed) const;

 private:
  Quantised directions_;  ///< The nuisances, one a column,
  Quantised transposed_;  ///< and one a row.
};

}  // namespace sparseye
