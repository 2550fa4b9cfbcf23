#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "lazy.hpp"
#include "solvers/packed_atoms.hpp"

namespace sparseye {

/// One row of AᵀA, padded as a Row is. It borrows from the dictionary's cache, or owns its values once that is full.
using GramRow = std::shared_ptr<const double>;

struct Dictionary::State {
  State(Index length, Vector norms, std::size_t cacheBytes);

  /// Each of `products` is a Row's worth.
  void correlate(const double* signals, std::span<double* const> products) const;
  GramRow gramRow(Index atom);

  /// Whether it is better to work from the atoms themselves, because their Gram matrix would not fit in the cache.
  [[nodiscard]] bool outgrowsCache() const { return dense && cacheCapacity_ < squaredNorms.size(); }

  // One of these three.
  std::optional<PackedAtoms> dense;
  SparseMatrix sparse;
  std::function<Vector(Index)> makeGramRow;

  Index dimension;
  Vector squaredNorms;
  Vector inverseNorms;
  Row paddedInverseNorms;
  Lazy<double> squaredSpectralNorm;
  std::atomic<std::int64_t> signalsSeen = 0;

 private:
  GramRow computeGramRow(Index atom);

  // Rows are only ever added, so readers need no lock.
  std::vector<std::atomic<const double*>> cachedRows_;
  std::vector<std::shared_ptr<Row>> cachedBlocks_;
  Index cachedCount_ = 0;
  Index cacheCapacity_;
  std::mutex cacheMutex_;
};

}  // namespace sparseye
