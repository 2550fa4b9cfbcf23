#include "solvers/inverse_factor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sparseye {
namespace {

constexpr Index kGroup = 8;

constexpr Index lengthOf(Index row) { return (row / kGroup + 1) * kGroup; }
constexpr Index offsetOf(Index row) { return lengthOf(row) * (row / kGroup * kGroup / 2 + row % kGroup); }

}  // namespace

double* InverseFactor::row(Index position) { return rows_.data() + offsetOf(position); }

// Σ (m·v) m over the rows m, four at a time. Those past the last are zero.
double InverseFactor::solve() {
  return vectorised([&, size = size_, values = input_.data(), result = solution_.data()]<int Bytes> {
    using Lanes = Pack<double, Bytes>;
    constexpr Index kRows = 4;
    double explained = 0;
    for (Index first = 0; first < size; first += kRows) {
      const double* rows = row(first);
      const Index length = lengthOf(first);
      const Index used = Lanes::kLanes > kRows ? length : first + kRows;
      std::array<typename Lanes::Values, kRows> sums{};
      for (Index j = 0; j < used; j += Lanes::kLanes) {
        for (Index r = 0; r < kRows; ++r) sums[r] += Lanes::load(rows + r * length + j) * Lanes::load(values + j);
      }
      std::array<double, kRows> products{};
      for (Index r = 0; r < kRows; ++r) products[r] = Lanes::sum(sums[r]);
      const auto [a, b, c, d] = products;
      explained += (a * a + b * b) + (c * c + d * d);
      if (first % kGroup == 0) std::fill_n(result + first, kGroup, 0.0);
      for (Index j = 0; j < used; j += Lanes::kLanes) {
        const auto at = [&](Index r) { return Lanes::load(rows + r * length + j); };
        Lanes::store(result + j, Lanes::load(result + j) + ((a * at(0) + b * at(1)) + (c * at(2) + d * at(3))));
      }
    }
    return explained;
  });
}

void InverseFactor::append(double pivot) {
  if (offsetOf(lengthOf(size_)) > rows_.size()) {
    const Index capacity = 2 * size_ + 2 * kGroup;
    rows_.resize(offsetOf(capacity));
    input_.resize(capacity);
    solution_.resize(capacity);
  }
  const double scale = 1 / std::sqrt(pivot);
  double* last = row(size_);
  for (Index j = 0; j < size_; ++j) last[j] = -scale * solution_[j];
  last[size_++] = scale;
}

// Givens rotations gather the atom's column into one row, which moves down and out, while the others move up.
void InverseFactor::remove(Index position) {
  vectorised([&]<int Bytes> {
    using Lanes = Pack<double, Bytes>;
    double* carried = solution_.data();
    solution_.head(lengthOf(size_ - 1)).setZero();
    std::copy_n(row(position), position + 1, carried);
    double squared = carried[position] * carried[position];
    double gathered = carried[position];
    for (Index i = position + 1; i < size_; ++i) {
      double* lower = row(i);
      squared += lower[position] * lower[position];
      const double length = std::sqrt(squared);
      const double cosine = std::exchange(gathered, length) / length;
      const double sine = lower[position] / length;
      for (Index j = 0; j <= i; j += Lanes::kLanes) {
        const auto above = Lanes::load(carried + j);
        const auto below = Lanes::load(lower + j);
        Lanes::store(carried + j, cosine * above + sine * below);
        Lanes::store(lower + j, cosine * below - sine * above);
      }
    }
  });
  --size_;
  for (Index i = position; i < size_; ++i) {
    std::copy_n(row(i + 1) + position + 1, i + 1 - position, std::copy_n(row(i + 1), position, row(i)));
  }
  std::fill_n(row(size_), size_ + 1, 0.0);
}

}  // namespace sparseye
