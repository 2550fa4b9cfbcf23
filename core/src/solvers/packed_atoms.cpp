#include "solvers/packed_atoms.hpp"

namespace sparseye {

PackedAtoms::PackedAtoms(Index dimension, Index size)
    : dimension_(dimension), size_(size), values_(dimension * Row::padded(size)) {}

PackedAtoms::PackedAtoms(const Matrix& atoms) : PackedAtoms(atoms.rows(), atoms.cols()) {
  for (Index j = 0; j < size_; ++j) {
    for (Index i = 0; i < dimension_; ++i) values_[offsetOf(j) + i * kPanel] = atoms(i, j);
  }
}

PackedAtoms::PackedAtoms(const PackedAtoms& whole, std::span<const Index> atoms)
    : PackedAtoms(whole.dimension_, std::ssize(atoms)) {
  for (Index j = 0; j < size_; ++j) {
    const Atom source = whole.atom(atoms[j]);
    for (Index i = 0; i < dimension_; ++i) values_[offsetOf(j) + i * kPanel] = source[i];
  }
}

template <int Bytes, Index Packs, Index Signals>
void PackedAtoms::correlateBlock(Index firstAtom, const double* signals, double* const* products) const {
  using Lanes = Pack<double, Bytes>;
  std::array<typename Lanes::Values, Signals * Packs> sums{};
  const auto forEachSum = [&](const auto& visit) {
    unrolled<Signals * Packs>([&](Index k) { visit(sums[k], k / Packs, k % Packs * Lanes::kLanes); });
  };
  const double* panels = values_.data() + offsetOf(firstAtom);
  for (Index i = 0; i < dimension_; ++i) {
    forEachSum([&](auto& sum, Index signal, Index atom) {
      sum += signals[signal * dimension_ + i] * Lanes::load(panels + offsetOf(atom) + i * kPanel);
    });
  }
  forEachSum([&](auto& sum, Index signal, Index atom) { Lanes::store(products[signal] + firstAtom + atom, sum); });
}

// A few atoms stay in the cache while the signals pass, as many at once as the registers hold sums for.
void PackedAtoms::correlate(const double* signals, std::span<double* const> products) const {
  vectorised([&]<int Bytes> {
    const auto run = [&]<Index Packs, Index Signals>(Index first, Index end) {
      for (Index atom = 0; atom < Row::padded(size_); atom += Packs * Pack<double, Bytes>::kLanes) {
        for (Index signal = first; signal < end; signal += Signals) {
          correlateBlock<Bytes, Packs, Signals>(atom, signals + signal * dimension_, &products[signal]);
        }
      }
    };
    constexpr Index kTogether = Bytes == 16 ? 2 : 6;
    const Index whole = std::ssize(products) / kTogether * kTogether;
    run.template operator()<(Bytes == 32 ? 2 : 4), kTogether>(0, whole);
    run.template operator()<(Bytes == 64 ? 4 : 8), 1>(whole, std::ssize(products));
  });
}

Vector PackedAtoms::times(const Vector& coefficients) const {
  using Panel = Eigen::Matrix<double, kPanel, Eigen::Dynamic>;
  const Row weights(coefficients);
  Vector sum = Vector::Zero(dimension_);
  for (Index first = 0; first < size_; first += kPanel) {
    const Eigen::Map<const Eigen::Vector<double, kPanel>> part(weights.data() + first);
    if (part.isZero(0)) continue;
    sum += Eigen::Map<const Panel>(values_.data() + offsetOf(first), kPanel, dimension_).transpose().lazyProduct(part);
  }
  return sum;
}

}  // namespace sparseye
