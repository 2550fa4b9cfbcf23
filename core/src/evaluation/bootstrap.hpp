#pragma once

#include <functional>

#include "sparseye/evaluation/metrics.hpp"

namespace sparseye {

/// How many times each person counts.
using Weights = std::vector<double>;

/// Confidence intervals from drawing people with replacement, since one person's probes succeed and fail together.
class Bootstrap {
 public:
  Bootstrap(std::span<const Trial> trials, int seed);

  /// Everybody once.
  [[nodiscard]] const Weights& everybody() const { return everybody_; }

  /// The middle 95 % of `figure` over the draws. A draw for which it is not a number is left out.
  [[nodiscard]] Estimate estimate(const std::function<double(const Weights&)>& figure) const;

 private:
  Weights everybody_;
  std::vector<Weights> draws_;
};

/// Widens a rate's interval to Wilson's for so many independent images. Resampling alone would make a rate with no
/// errors look certain.
Estimate atLeastWilson(Estimate rate, std::size_t images);

/// The sum of each person's `amounts`, weighted.
double weighted(const std::vector<double>& amounts, const Weights& weights);

}  // namespace sparseye
