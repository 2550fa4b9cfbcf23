#include "eyes/quantised.hpp"

#include "kernel.hpp"

#ifdef SPARSEYE_DISPATCH
#include <immintrin.h>
#endif

namespace sparseye {
namespace {

using Eigen::Index;

template <int Bytes>
using Shorts = Pack<std::int16_t, Bytes>::Values;
template <int Bytes>
using Sums = Pack<std::int32_t, Bytes>::Values;

// Two instructions that compilers do not find by themselves. Each lane of `sums` gains two neighbouring products.

void widen(Shorts<16>& values, const std::int8_t* from) {
  values = __builtin_convertvector(Pack<std::int8_t, 8>::load(from), Shorts<16>);
}
void addProducts(Sums<16>& sums, const Shorts<16>& a, const Shorts<16>& b) {
#ifdef __SSE2__
  sums += Sums<16>(_mm_madd_epi16(__m128i(a), __m128i(b)));
#else
  for (int i = 0; i < 8; ++i) sums[i / 2] += a[i] * b[i];
#endif
}

#ifdef SPARSEYE_DISPATCH
[[gnu::target("avx2")]] void widen(Shorts<32>& values, const std::int8_t* from) {
  values = Shorts<32>(_mm256_cvtepi8_epi16(__m128i(Pack<std::int8_t, 16>::load(from))));
}
[[gnu::target("avx2")]] void addProducts(Sums<32>& sums, const Shorts<32>& a, const Shorts<32>& b) {
  sums += Sums<32>(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}
[[gnu::target("avx512bw")]] void widen(Shorts<64>& values, const std::int8_t* from) {
  values = Shorts<64>(_mm512_cvtepi8_epi16(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from))));
}
[[gnu::target("avx512bw")]] void addProducts(Sums<64>& sums, const Shorts<64>& a, const Shorts<64>& b) {
  sums += Sums<64>(_mm512_madd_epi16(__m512i(a), __m512i(b)));
}
#endif

constexpr Index kRows = 4;

// The products of kRows rows with `Columns` columns, from coordinate `first` on.
template <int Bytes, Index Columns>
auto blockOfDots(const std::array<const std::int8_t*, kRows>& rows, const std::int16_t* columns, Index length,
                 Index first = 0) -> Eigen::Matrix<int, kRows, Columns> {
  using Lanes = Pack<std::int16_t, Bytes>;
  std::array<Sums<Bytes>, kRows * Columns> sums{};
  for (; first + Lanes::kLanes <= length; first += Lanes::kLanes) {
    unrolled<kRows>([&](Index r) {
      Shorts<Bytes> row;
      widen(row, rows[r] + first);
      unrolled<Columns>(
          [&](Index c) { addProducts(sums[c * kRows + r], row, Lanes::load(columns + c * length + first)); });
    });
  }
  Eigen::Matrix<int, kRows, Columns> totals;
  unrolled<kRows * Columns>([&](Index k) { totals(k) = Pack<std::int32_t, Bytes>::sum(sums[k]); });
  if constexpr (Bytes > 16) totals += blockOfDots<16, Columns>(rows, columns, length, first);
  return totals;
}

SPARSEYE_KERNEL void roundScaled(const float* values, float scale, std::int16_t* rounded, Index count) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    rounded[i] = static_cast<std::int16_t>(static_cast<int>(values[i] * scale + std::copysign(0.5F, values[i])));
  }
}

}  // namespace

Quantised quantise(const Descriptor& descriptor) {
  const float scale = 127 / std::max(descriptor.lpNorm<Eigen::Infinity>(), 1e-20F);
  return (descriptor * scale).array().rint().cast<std::int8_t>();
}

Eigen::MatrixXf dots(std::span<const std::int8_t* const> rows, const Widened& columns) {
  const Index count = std::ssize(rows);
  Eigen::MatrixXf result(count, columns.cols());
  vectorised([&]<int Bytes> {
    for (Index top = 0; top < count; top += kRows) {
      std::array<const std::int8_t*, kRows> block{};
      for (Index r = 0; r < kRows; ++r) block[r] = rows[std::min(top + r, count - 1)];
      const Index height = std::min(kRows, count - top);
      Index column = 0;
      const auto run = [&]<Index Columns> {
        for (; column + Columns <= columns.cols(); column += Columns) {
          const auto products = blockOfDots<Bytes, Columns>(block, &columns(0, column), columns.rows());
          result.block(top, column, height, Columns) = products.topRows(height).template cast<float>();
        }
      };
      if constexpr (Bytes == 64) run.template operator()<4>();
      run.template operator()<2>();
      run.template operator()<1>();
    }
  });
  return result;
}

// A column of this norm keeps every sum within 32 bits.
Eigen::MatrixXf dots(std::span<const std::int8_t* const> rows, const Eigen::MatrixXf& columns) {
  constexpr float kNorm = 32'000;
  const Eigen::VectorXf steps = columns.colwise().norm().cwiseMax(1e-20F) / kNorm;
  Widened rounded(columns.rows(), columns.cols());
  for (Index k = 0; k < columns.cols(); ++k) roundScaled(&columns(0, k), 1 / steps[k], &rounded(0, k), columns.rows());
  return dots(rows, rounded) * steps.asDiagonal();
}

std::vector<const std::int8_t*> columnsOf(const Quantised& matrix) {
  std::vector<const std::int8_t*> columns(matrix.cols());
  for (Index k = 0; k < matrix.cols(); ++k) columns[k] = &matrix(0, k);
  return columns;
}

}  // namespace sparseye
