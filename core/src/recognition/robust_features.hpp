#pragma once

#include <bit>

#include "eyes/reading.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye {

/// The `robust` preset's features are one or two of these, end to end.
struct PackedReading {
  static constexpr Size kPictureSize{60, 48};

  std::array<std::int8_t, kDescriptorLength> vector;
  std::array<std::uint8_t, kPictureSize.area()> picture;  ///< The view, to show what was coded.
  std::array<std::uint8_t, sizeof(float)> inverseNormBytes;

  explicit PackedReading(const EyeReading& reading);

  [[nodiscard]] float inverseNorm() const { return std::bit_cast<float>(inverseNormBytes); }
  /// Whether the norm is the vector's. A file could say otherwise, and every score would then be NaN.
  [[nodiscard]] bool isSound() const;
  [[nodiscard]] Plane view() const;
};

std::span<const PackedReading> readingsOf(const Features& features);

using ReadingList = std::span<const PackedReading* const>;

/// One row for each of `rows`, one column for each of `columns`.
Eigen::MatrixXf cosines(ReadingList rows, ReadingList columns);
Eigen::VectorXf cosines(ReadingList rows, const PackedReading& column);
Eigen::MatrixXf cosinesAmong(ReadingList readings);

/// The same with any vectors as the columns, to about five digits.
Eigen::MatrixXf products(ReadingList rows, const Eigen::MatrixXf& columns);
/// Sums of the readings' unit vectors: one for each column of `weights`.
Eigen::MatrixXf combine(ReadingList readings, const Eigen::MatrixXf& weights);

/// The readings at these positions.
std::vector<const PackedReading*> select(ReadingList readings, std::span<const Index> positions);

}  // namespace sparseye
