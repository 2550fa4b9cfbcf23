#pragma once

#include "sparseye/solvers/elastic_net.hpp"

namespace sparseye {

struct PathOptions {
  double l1 = 0;  ///< Where the path ends.
  double l2 = 0;
  bool nonNegative = false;
  double tolerance = ElasticNetOptions{}.tolerance;
  int maxIterations = ElasticNetOptions{}.maxIterations;
};

/// A value of l1 at which an atom enters or leaves, and the code there.
struct Knot {
  double l1 = 0;
  std::vector<Index> atoms;
  Vector weights;
};

struct LassoPath {
  std::vector<Knot> knots;  ///< By falling l1, from the zero code. The code is linear in l1 between them.
  Summary summary;
};

/// The minimisers of ½‖y − Ax‖² + l1‖x‖₁ + l2‖x‖² for every l1, by homotopy.
LassoPath lassoPath(const Dictionary& dictionary, const Signal& signal, const PathOptions& options = {});

}  // namespace sparseye
