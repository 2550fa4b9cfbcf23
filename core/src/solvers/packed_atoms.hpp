#pragma once

#include "solvers/row.hpp"

namespace sparseye {

/// Dense atoms, laid out for Aᵀy: in panels of eight, whose values for one coordinate fill a cache line.
class PackedAtoms {
 public:
  PackedAtoms() = default;
  explicit PackedAtoms(const Matrix& atoms);
  /// These atoms of `whole`.
  PackedAtoms(const PackedAtoms& whole, std::span<const Index> atoms);

  using Atom = Eigen::Map<const Vector, 0, Eigen::InnerStride<8>>;
  [[nodiscard]] Atom atom(Index index) const { return {values_.data() + offsetOf(index), dimension_}; }

  /// Fills each of `products`, a Row's worth, with Aᵀ times one of the `signals`, which lie end to end. Every product
  /// is summed in one order, so that the Gram matrix is exactly symmetric.
  void correlate(const double* signals, std::span<double* const> products) const;

  [[nodiscard]] Vector times(const Vector& coefficients) const;  ///< Ax

 private:
  static constexpr Index kPanel = Atom::InnerStrideAtCompileTime;

  PackedAtoms(Index dimension, Index size);
  [[nodiscard]] Index offsetOf(Index atom) const { return atom / kPanel * kPanel * dimension_ + atom % kPanel; }
  template <int Bytes, Index Packs, Index Signals>
  void correlateBlock(Index firstAtom, const double* signals, double* const* products) const;

  Index dimension_ = 0;
  Index size_ = 0;
  Row values_;
};

}  // namespace sparseye
