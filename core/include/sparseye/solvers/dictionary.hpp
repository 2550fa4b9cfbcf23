#pragma once

#include <Eigen/Core>
#include <Eigen/SparseCore>
#include <memory>
#include <vector>

#include "sparseye/iteration.hpp"

namespace sparseye {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using SparseMatrix = Eigen::SparseMatrix<double>;

/// A signal y as solvers see it: through inner products alone.
struct Signal {
  Vector correlations;  ///< Aᵀy
  double energy = 0;    ///< ‖y‖²
  Vector values;        ///< y itself, or empty. Only the error term needs it.
};

struct Code {
  Vector coefficients;
  Summary summary;
};

using CodeCallback = IterationCallback<Vector>;

/// Any solver, with its dictionary and options already chosen.
using BoundSolver = std::function<Code(const Signal&, const CodeCallback&)>;

/// The indices of the non-zero coefficients.
std::vector<Index> supportOf(const Vector& coefficients);

/// The atoms that signals are coded over: the columns of A. Gram rows are computed on demand and cached up to a cap;
/// where they cannot all fit, the exact and greedy solvers work from the atoms instead.
/// Copies share their atoms and cache, and any number of threads may use one.
class Dictionary {
 public:
  static constexpr std::size_t kDefaultCacheBytes = std::size_t{256} << 20U;
  static constexpr Index kBatch = 48;  ///< A good number of signals for correlateAll().

  explicit Dictionary(const Matrix& atoms, std::size_t cacheBytes = kDefaultCacheBytes);
  explicit Dictionary(const SparseMatrix& atoms, std::size_t cacheBytes = kDefaultCacheBytes);
  /// Atoms that are known only by their inner products. They cannot correlate() or reconstruct().
  Dictionary(Index dimension, Vector squaredNorms, std::function<Vector(Index)> gramRow,
             std::size_t cacheBytes = kDefaultCacheBytes);

  [[nodiscard]] Index size() const;       ///< The number of atoms.
  [[nodiscard]] Index dimension() const;  ///< The length of an atom.
  [[nodiscard]] const Vector& squaredNorms() const;
  [[nodiscard]] const Vector& inverseNorms() const;  ///< 1 / ‖a‖, and 0 for a zero atom.

  [[nodiscard]] Signal correlate(const Vector& signal) const;
  /// One signal a column. Several times as fast as taking them singly.
  [[nodiscard]] std::vector<Signal> correlateAll(const Matrix& signals) const;
  [[nodiscard]] Vector reconstruct(const Vector& coefficients) const;  ///< Ax
  [[nodiscard]] Vector gramRow(Index atom) const;
  [[nodiscard]] Vector gramTimes(const Vector& coefficients) const;  ///< AᵀAx

  /// These atoms, which must not be none, as a dictionary that may know only their inner products.
  [[nodiscard]] Dictionary subset(const std::vector<Index>& atoms) const;

  /// An upper estimate of the largest eigenvalue of AᵀA.
  [[nodiscard]] double squaredSpectralNorm() const;

 private:
  friend class GramRows;
  struct State;
  void checkAtomsAreKnown() const;

  std::shared_ptr<State> state_;
};

}  // namespace sparseye
