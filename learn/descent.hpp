#pragma once

#include "eyes/aligner.hpp"
#include "random.hpp"

namespace sparseye::learn {

struct Example {
  Plane sketch;
  Window truth;
  Window estimate;
};

/// The glance at each example's estimate, one a column.
Eigen::MatrixXf glances(const Glance& glance, const std::vector<Example>& examples);

/// Fits each stage in turn to the errors that the last one left. A stage does better on its own examples than it will
/// on new ones, so the estimates are jittered by up to `shake` before the next.
Aligner learnDescent(const Glance& glance, std::vector<Example> examples, float penalty, const Eigen::Vector4f& shake,
                     Random& random);

}  // namespace sparseye::learn
