#include "recognition/robust_features.hpp"

#include <algorithm>

#include "kernel.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

using Pixels = Eigen::Array<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Index kBatch = 16;  // As many columns as stay in the cache while the rows stream past.

template <class Columns>
Eigen::MatrixXf dotsWithUnitVectors(ReadingList rows, const Columns& columns) {
  std::vector<const std::int8_t*> vectors(rows.size());
  std::ranges::transform(rows, vectors.begin(), [](const PackedReading* row) { return row->vector.data(); });
  Eigen::MatrixXf result = dots(vectors, columns);
  for (Index i = 0; i < result.rows(); ++i) result.row(i) *= rows[i]->inverseNorm();
  return result;
}

SPARSEYE_KERNEL void widen(const PackedReading& reading, std::int16_t* values) {
  std::ranges::copy(reading.vector, values);
}

SPARSEYE_KERNEL std::int32_t squaredNorm(const PackedReading& reading) {
  std::int32_t sum = 0;
  for (const std::int8_t value : reading.vector) sum += value * value;
  return sum;
}

float inverseNormOf(const PackedReading& reading) {
  return static_cast<float>(1 / std::sqrt(std::max(squaredNorm(reading), 1)));
}

SPARSEYE_KERNEL void accumulate(const PackedReading& reading, float weight, float* sum) {
  weight *= reading.inverseNorm();
#pragma omp simd
  for (Index i = 0; i < kDescriptorLength; ++i) sum[i] += weight * static_cast<float>(reading.vector[i]);
}

}  // namespace

PackedReading::PackedReading(const EyeReading& reading) {
  const Quantised values = quantise(reading.vector);
  std::copy_n(values.data(), vector.size(), vector.begin());
  inverseNormBytes = std::bit_cast<decltype(inverseNormBytes)>(inverseNormOf(*this));
  const Pixels pixels = (255 * resample(reading.view, kPictureSize)).round().cast<std::uint8_t>();
  std::copy_n(pixels.data(), picture.size(), picture.begin());
}

bool PackedReading::isSound() const { return inverseNorm() == inverseNormOf(*this); }

Plane PackedReading::view() const {
  return Eigen::Map<const Pixels>(picture.data(), kPictureSize.height, kPictureSize.width).cast<float>() / 255;
}

std::span<const PackedReading> readingsOf(const Features& features) {
  static_assert(alignof(PackedReading) == 1 && std::is_trivially_copyable_v<PackedReading>);
  return {reinterpret_cast<const PackedReading*>(features.data()), features.size() / sizeof(PackedReading)};
}

Eigen::MatrixXf cosines(ReadingList rows, ReadingList columns) {
  Eigen::MatrixXf result(rows.size(), columns.size());
  for (Index first = 0; first < result.cols(); first += kBatch) {
    Widened batch(kDescriptorLength, std::min(kBatch, result.cols() - first));
    Eigen::RowVectorXf scales(batch.cols());
    for (Index k = 0; k < batch.cols(); ++k) {
      widen(*columns[first + k], &batch(0, k));
      scales[k] = columns[first + k]->inverseNorm();
    }
    result.middleCols(first, batch.cols()) = dotsWithUnitVectors(rows, batch) * scales.asDiagonal();
  }
  return result;
}

Eigen::VectorXf cosines(ReadingList rows, const PackedReading& column) { return cosines(rows, std::array{&column}); }

Eigen::MatrixXf cosinesAmong(ReadingList readings) {
  const Index size = std::ssize(readings);
  Eigen::MatrixXf lower(size, size);
  for (Index first = 0; first < size; first += kBatch) {
    const Index count = std::min(kBatch, size - first);
    lower.block(first, first, size - first, count) = cosines(readings.subspan(first), readings.subspan(first, count));
  }
  return lower.selfadjointView<Eigen::Lower>();
}

Eigen::MatrixXf products(ReadingList rows, const Eigen::MatrixXf& columns) {
  Eigen::MatrixXf result(rows.size(), columns.cols());
  for (Index first = 0; first < result.cols(); first += kBatch) {
    const Index count = std::min(kBatch, result.cols() - first);
    result.middleCols(first, count) = dotsWithUnitVectors(rows, Eigen::MatrixXf(columns.middleCols(first, count)));
  }
  return result;
}

Eigen::MatrixXf combine(ReadingList readings, const Eigen::MatrixXf& weights) {
  Eigen::MatrixXf sums = Eigen::MatrixXf::Zero(kDescriptorLength, weights.cols());
  for (Index i = 0; i < weights.rows(); ++i) {
    for (Index k = 0; k < weights.cols(); ++k) accumulate(*readings[i], weights(i, k), &sums(0, k));
  }
  return sums;
}

std::vector<const PackedReading*> select(ReadingList readings, std::span<const Index> positions) {
  std::vector<const PackedReading*> selected(positions.size());
  std::ranges::transform(positions, selected.begin(), [&](Index position) { return readings[position]; });
  return selected;
}

}  // namespace sparseye
