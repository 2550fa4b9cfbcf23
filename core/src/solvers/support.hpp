#pragma once

#include "solvers/elastic_net_problem.hpp"
#include "solvers/gram_rows.hpp"
#include "solvers/inverse_factor.hpp"

namespace sparseye {

/// The non-zero part of an elastic-net code, kept optimal for its signs as atoms enter and leave.
class Support {
 public:
  Support(const ElasticNetProblem& problem, const Vector& start);

  [[nodiscard]] GramRows& rows() { return rows_; }
  [[nodiscard]] const std::vector<Index>& atoms() const { return rows_.atoms(); }
  [[nodiscard]] const double* weights() const { return weights_.data(); }
  [[nodiscard]] Vector coefficients() const { return rows_.widen(weights()); }

  /// Brings in an atom whose `gradient` exceeds its l1 weight, and drops any whose coefficient reaches zero on the way.
  void admit(Index atom, double gradient);

  /// Newton's method on the support: needed after a warm start, and to clear rounding errors.
  void settle();

 private:
  struct Step {
    double length;
    Index blocker;  ///< The position whose coefficient reaches zero, or −1.
  };

  [[nodiscard]] double curvature(Index atom) const;
  double project(Index atom);
  Step advance(double limit, double sign);
  void append(Index atom, double weight, double pivot);
  void remove(Index position);

  const ElasticNetProblem& problem_;
  GramRows rows_;
  InverseFactor factor_;
  std::vector<double> weights_;
};

}  // namespace sparseye
