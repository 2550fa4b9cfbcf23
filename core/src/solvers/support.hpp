#pragma once

#include "solvers/cholesky.hpp"
#include "solvers/elastic_net_problem.hpp"

namespace sparseye {

/// The non-zero part of an elastic-net code, kept optimal for its signs as atoms enter and leave.
class Support {
 public:
  Support(const ElasticNetProblem& problem, const Vector& start);

  [[nodiscard]] const std::vector<Index>& atoms() const { return atoms_; }
  [[nodiscard]] const std::vector<const double*>& rows() const { return rows_; }
  [[nodiscard]] const std::vector<double>& weights() const { return weights_; }
  [[nodiscard]] Vector coefficients() const;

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
  double project(const Vector& row, Index atom);
  Step advance(double limit, double sign);
  void append(Index atom, GramRow row, double weight, double pivot);
  void remove(Index position);

  const ElasticNetProblem& problem_;
  std::vector<Index> atoms_;
  std::vector<GramRow> owners_;
  std::vector<const double*> rows_;
  std::vector<double> weights_;
  UpdatableCholesky factor_;
  std::vector<double> projection_;
  std::vector<double> direction_;
};

}  // namespace sparseye
