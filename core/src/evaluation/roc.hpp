#pragma once

#include "evaluation/bootstrap.hpp"

namespace sparseye {

/// A score, and how much it counts as one that should be accepted and as one that should not.
struct Observation {
  double score = 0;
  std::uint32_t person = 0;
  double positive = 0;
  double negative = 0;
};

/// Sweeps a threshold down through the scores. Equal scores are accepted together.
/// A figure is not a number when the weights leave no positives or no negatives.
class Roc {
 public:
  explicit Roc(std::vector<Observation> observations);

  [[nodiscard]] bool hasBothKinds() const;
  [[nodiscard]] Curve curve(const Weights& weights) const;
  /// A tie counts a half.
  [[nodiscard]] double area(const Weights& weights) const;
  /// Interpolated between the points on either side, with the threshold of the nearer.
  [[nodiscard]] OperatingPoint equalError(const Weights& weights) const;
  /// The strictest point with the most true accepts that keeps to the limit. Never interpolated.
  [[nodiscard]] OperatingPoint bestWithin(double falseAccepts, const Weights& weights) const;

 private:
  /// Visits each point until `visit` returns false. Accepting kNoScore gives a last point with that threshold.
  void sweep(const Weights& weights, const auto& visit) const;

  std::vector<Observation> observations_;  ///< Highest first.
  std::vector<double> positives_;          ///< By person.
  std::vector<double> negatives_;
};

}  // namespace sparseye
