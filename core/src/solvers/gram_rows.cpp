#include "solvers/gram_rows.hpp"

#include <algorithm>
#include <utility>

namespace sparseye {

GramRows::GramRows(const Dictionary& dictionary)
    : dictionary_(*dictionary.state_), direct_(dictionary_.outgrowsCache()) {
  constexpr std::size_t kUsualSize = 64;
  atoms_.reserve(kUsualSize);
  rows_.reserve(kUsualSize);
}

void GramRows::push(Index atom) {
  atoms_.push_back(atom);
  if (direct_) {
    const PackedAtoms::Atom values = dictionary_.dense->atom(atom);
    values_.insert(values_.end(), values.begin(), values.end());
    return;
  }
  GramRow row = dictionary_.gramRow(atom);
  rows_.push_back(row.get());
  if (row.use_count() > 0) owners_.push_back(std::move(row));
}

void GramRows::erase(Index position) {
  atoms_.erase(atoms_.begin() + position);
  if (position < std::ssize(watchedOffsets_)) watchedOffsets_.erase(watchedOffsets_.begin() + position);
  if (direct_) {
    const auto first = values_.begin() + position * dictionary_.dimension;
    values_.erase(first, first + dictionary_.dimension);
    return;
  }
  std::erase_if(owners_, [&](const GramRow& row) { return row.get() == rows_[position]; });
  rows_.erase(rows_.begin() + position);
}

void GramRows::productsWith(Index atom, double* products) const {
  const Index count = std::ssize(atoms_);
  if (direct_) {
    Vector::Map(products, count).noalias() =
        Matrix::Map(values_.data(), dictionary_.dimension, count).transpose() * Vector(dictionary_.dense->atom(atom));
  } else {
    for (Index k = 0; k < count; ++k) products[k] = rows_[k][atom];
  }
}

void GramRows::subtractTimes(const Row& from, const double* weights, Row& result) const {
  const Index count = std::ssize(atoms_);
  if (!direct_ || count == 0) {
    subtractRows(from, rows_, weights, result);
    return;
  }
  const Vector fitted = Matrix::Map(values_.data(), dictionary_.dimension, count) * Vector::Map(weights, count);
  dictionary_.correlate(fitted.data(), std::array{result.data()});
  result.head(result.size()) = from.head(from.size()) - result.head(result.size());
}

void GramRows::watch(std::span<const Index> atoms) {
  watched_.assign(atoms.begin(), atoms.end());
  if (direct_) watchedValues_ = PackedAtoms(*dictionary_.dense, atoms);
  watchedOffsets_.clear();
  watchedEnd_ = 0;
}

void GramRows::subtractWatched(const Row& from, const double* weights, Row& result) {
  const std::size_t known = watchedOffsets_.size();
  while (watchedOffsets_.size() < atoms_.size())
    watchedOffsets_.push_back(std::exchange(watchedEnd_, watchedEnd_ + from.size()));
  if (watchedEnd_ > watchedProducts_.size()) watchedProducts_.resize(2 * watchedEnd_ + 16 * from.size());
  watchedRows_.resize(atoms_.size());
  for (std::size_t k = 0; k < atoms_.size(); ++k) watchedRows_[k] = watchedProducts_.data() + watchedOffsets_[k];

  if (direct_) {
    watchedValues_.correlate(values_.data() + known * dictionary_.dimension, std::span(watchedRows_).subspan(known));
  } else {
    for (std::size_t k = known; k < atoms_.size(); ++k) {
      std::ranges::transform(watched_, watchedRows_[k], [row = rows_[k]](Index atom) { return row[atom]; });
    }
  }
  subtractRows(from, watchedRows_, weights, result);
}

Vector GramRows::widen(const double* weights) const {
  Vector coefficients = Vector::Zero(dictionary_.squaredNorms.size());
  for (std::size_t k = 0; k < atoms_.size(); ++k) coefficients[atoms_[k]] = weights[k];
  return coefficients;
}

}  // namespace sparseye
