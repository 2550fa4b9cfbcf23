#pragma once

#include "eyes/quantised.hpp"

namespace sparseye {

/// Tells eyes from other pictures by their nearest typical eye and their nearest typical non-eye.
struct Gate {
  Quantised prototypes;     ///< Of weighed descriptors: kEyes eyes, then the non-eyes.
  Eigen::VectorXf lengths;  ///< Of the prototypes.

  static constexpr Eigen::Index kEyes = 24;

  /// About 0.45 for an eye, and about 0 for anything else.
  [[nodiscard]] float eyeness(const Descriptor& weighed) const;
};

}  // namespace sparseye
