#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "kernel.hpp"
#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// A value for each atom. It starts on a cache line and is padded to whole tiles, so that kernels have no edge cases.
class Row {
 public:
  static constexpr Index kTile = 32;
  static constexpr Index padded(Index size) { return (size + kTile - 1) / kTile * kTile; }

  Row() = default;
  /// Of zeros.
  explicit Row(Index size) : Row(size, 0) {}
  explicit Row(const Vector& values) : Row(values.size(), values.size()) {
    std::copy_n(values.data(), values.size(), data_);
  }

  /// With the padding.
  [[nodiscard]] Index size() const { return size_; }
  /// Keeps the values that fit. New ones are zero.
  void resize(Index size) {
    if (padded(size) == size_) return;
    const Index kept = std::min(size_, padded(size));
    Row resized(size, kept);
    std::copy_n(data_, kept, resized.data_);
    *this = std::move(resized);
  }

  [[nodiscard]] double* data() { return data_; }
  [[nodiscard]] const double* data() const { return data_; }
  double& operator[](Index i) { return data()[i]; }
  double operator[](Index i) const { return data()[i]; }
  [[nodiscard]] Eigen::Map<Vector> head(Index count) { return {data(), count}; }
  [[nodiscard]] Eigen::Map<const Vector> head(Index count) const { return {data(), count}; }

 private:
  // Aligning by hand is several times as fast as the C library's aligned allocation.
  Row(Index size, Index unset) : storage_(new double[padded(size) + 7]), size_(padded(size)) {
    data_ = storage_.get() + -reinterpret_cast<std::uintptr_t>(storage_.get()) % 64 / sizeof(double);
    std::fill(data_ + unset, data_ + size_, 0.0);
  }

  std::unique_ptr<double[]> storage_;  // NOLINT(modernize-avoid-c-arrays)
  double* data_ = nullptr;
  Index size_ = 0;
};

/// result = from − Σ weights[k] · rows[k], where each row is as long as `from`. Solvers spend most of their time here.
void subtractRows(const Row& from, std::span<const double* const> rows, const double* weights, Row& result);

/// Splits the atoms of a row into `Classes` by their index's remainder, and finds the first atom of greatest positive
/// `score(atom)` in each. That takes one pass and no sorting, because the index rides in the score's last bits.
template <Index Classes>
class Leaders {
 public:
  template <class Score>
  Leaders(const Row& row, const Score& score) : mask_(std::bit_ceil<std::uint64_t>(row.size()) - 1) {
    keys_ = vectorised([&, mask = mask_, size = row.size()]<int Bytes> {
      std::array<double, Classes> best{};
      for (Index first = 0; first < size; first += Row::kTile) {
        double* tile = &best[first % Classes];
#pragma omp simd
        for (Index i = 0; i < Row::kTile; ++i) {
          const auto bits = std::bit_cast<std::uint64_t>(score(first + i));
          const auto key = std::bit_cast<double>((bits | mask) ^ static_cast<std::uint64_t>(first));
          tile[i] = key > tile[i] ? key : tile[i];  // GCC does not vectorise std::max here.
        }
      }
      for (std::size_t i = 0; i < best.size(); ++i) {
        best[i] = std::bit_cast<double>(std::bit_cast<std::uint64_t>(best[i]) ^ (i % Row::kTile));
      }
      return best;
    });
  }

  /// −1 where no score is positive.
  [[nodiscard]] Index of(Index remainder) const { return atomOf(keys_[remainder]); }
  [[nodiscard]] Index overall() const {
    return atomOf(Eigen::Map<const Eigen::Array<double, Classes, 1>>(keys_.data()).maxCoeff());
  }

 private:
  [[nodiscard]] Index atomOf(double key) const {
    const auto bits = std::bit_cast<std::uint64_t>(key);
    return bits > mask_ ? static_cast<Index>(~bits & mask_) : -1;
  }

  std::uint64_t mask_;
  std::array<double, Classes> keys_;
};

}  // namespace sparseye
