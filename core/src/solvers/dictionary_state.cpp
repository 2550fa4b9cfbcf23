#include "solvers/dictionary_state.hpp"

#include <cmath>

#include "sparseye/error.hpp"

namespace sparseye {

Dictionary::State::State(Index length, Vector norms, std::size_t cacheBytes)
    : dimension(length), squaredNorms(std::move(norms)), cachedRows_(squaredNorms.size()) {
  if (dimension == 0 || squaredNorms.size() == 0) throw Error(ErrorCode::InvalidArgument, "the dictionary is empty");
  if (!std::isfinite(squaredNorms.squaredNorm())) {
    throw Error(ErrorCode::InvalidArgument, "the dictionary holds NaN, infinity or a value too large to square");
  }
  inverseNorms = (squaredNorms.array() > 0).select(squaredNorms.cwiseSqrt().cwiseInverse(), 0);
  paddedInverseNorms = Row(inverseNorms);
  cacheCapacity_ = static_cast<Index>(cacheBytes / sizeof(double) / paddedInverseNorms.size());
}

void Dictionary::State::correlate(const double* signals, std::span<double* const> products) const {
  if (dense) {
    dense->correlate(signals, products);
    return;
  }
  for (Index k = 0; k < std::ssize(products); ++k) {
    Eigen::Map<Vector>(products[k], sparse.cols()) =
        sparse.transpose() * Vector::Map(signals + k * dimension, dimension);
  }
}

GramRow Dictionary::State::gramRow(Index atom) {
  const double* cached = cachedRows_[atom].load(std::memory_order_acquire);
  return cached != nullptr ? GramRow(GramRow(), cached) : computeGramRow(atom);
}

// Many rows at once cost little more than one, so a dictionary that is in steady use makes a row's neighbours with it.
GramRow Dictionary::State::computeGramRow(Index atom) {
  constexpr Index kSteadyUse = 16;  // Signals.
  constexpr Index kNeighbours = 24;
  const Index size = squaredNorms.size();
  const Index length = Row::padded(size);
  const Index width = dense && !outgrowsCache() && signalsSeen >= kSteadyUse ? kNeighbours : 1;
  const Index first = atom / width * width;
  const Index count = std::min(width, size - first);

  const auto block = std::make_shared<Row>(count * length);
  std::vector<double*> rows(count);
  for (Index k = 0; k < count; ++k) rows[k] = block->data() + k * length;
  if (makeGramRow) {
    block->head(size) = makeGramRow(atom);
  } else {
    Matrix atoms(dimension, count);
    for (Index k = 0; k < count; ++k)
      atoms.col(k) = dense ? Vector(dense->atom(first + k)) : Vector(sparse.col(first + k));
    correlate(atoms.data(), rows);
  }

  const std::scoped_lock lock(cacheMutex_);
  if (cachedCount_ < cacheCapacity_ && cachedRows_[atom] == nullptr) {
    cachedBlocks_.push_back(block);
    for (Index k = 0; k < count; ++k) cachedCount_ += cachedRows_[first + k].exchange(rows[k]) == nullptr ? 1 : 0;
  }
  return {block, rows[atom - first]};
}

}  // namespace sparseye
