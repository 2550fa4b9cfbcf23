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

// Adds to the products what the coordinates from `top` to `bottom` give.
template <int Bytes, Index Packs, Index Signals>
void PackedAtoms::correlateBlock(Index firstAtom, Index top, Index bottom, const double* signals,
                                 double* const* products) const {
  using Lanes = Pack<double, Bytes>;
  std::array<typename Lanes::Values, Signals * Packs> sums{};
  const auto forEachSum = [&](const auto& visit) {
    unrolled<Signals * Packs>([&](Index k) { visit(sums[k], k / Packs, k % Packs * Lanes::kLanes); });
  };
  if (top > 0) forEachSum([&](auto& sum, Index s, Index atom) { sum = Lanes::load(products[s] + firstAtom + atom); });
  const double* panels = values_.data() + offsetOf(firstAtom);
  for (Index i = top; i < bottom; ++i) {
    forEachSum([&](auto& sum, Index s, Index atom) {
      sum += signals[s * dimension_ + i] * Lanes::load(panels + offsetOf(atom) + i * kPanel);
    });
  }
  forEachSum([&](auto& sum, Index s, Index atom) { Lanes::store(products[s] + firstAtom + atom, sum); });
}

// A block of atoms stays in the nearest cache while the signals pass, as many at once as the registers hold sums for.
void PackedAtoms::correlate(const double* signals, std::span<double* const> products) const {
  vectorised([&]<int Bytes> {
    const auto run = [&]<Index Packs, Index Signals>(Index tile, Index first, Index height) {
      const Index end = first + (std::ssize(products) - first) / Signals * Signals;
      for (Index atom = tile; atom < tile + Row::kTile && first < end; atom += Packs * Pack<double, Bytes>::kLanes) {
        for (Index top = 0; top < dimension_; top += height) {
          for (Index signal = first; signal < end; signal += Signals) {
            correlateBlock<Bytes, Packs, Signals>(atom, top, std::min(top + height, dimension_),
                                                  signals + signal * dimension_, &products[signal]);
          }
        }
      }
      return end;
    };
    for (Index tile = 0; tile < size_; tile += Row::kTile) {
      const Index rest = Bytes == 16 ? run.template operator()<4, 2>(tile, 0, 256)
                                     : run.template operator()<Bytes / 16, 6>(tile, 0, dimension_);
      run.template operator()<(Bytes == 64 ? 4 : 8), 1>(tile, rest, dimension_);
    }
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
