#include "recognition/robust_features.hpp"

#include <algorithm>

#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

using Pixels = Eigen::Array<std::uint8_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

}  // namespace

PackedReading::PackedReading(const EyeReading& reading) {
  const Quantised values = quantise(reading.vector);
  std::copy_n(values.data(), vector.size(), vector.begin());
  inverseNormBytes =
      std::bit_cast<decltype(inverseNormBytes)>(static_cast<float>(1 / std::max(values.cast<double>().norm(), 1.0)));
  const Pixels pixels = (255 * resample(reading.view, kPictureSize)).round().cast<std::uint8_t>();
  std::copy_n(pixels.data(), picture.size(), picture.begin());
}

Plane PackedReading::view() const {
  return Eigen::Map<const Pixels>(picture.data(), kPictureSize.height, kPictureSize.width).cast<float>() / 255;
}

std::span<const PackedReading> readingsOf(const Features& features) {
  static_assert(alignof(PackedReading) == 1 && std::is_trivially_copyable_v<PackedReading>);
  return {reinterpret_cast<const PackedReading*>(features.data()), features.size() / sizeof(PackedReading)};
}

Eigen::MatrixXf cosines(ReadingList rows, ReadingList columns) {
  constexpr std::size_t kBatch = 16;  // As many columns as stay in the cache while the rows stream past.
  Eigen::MatrixXf result(rows.size(), columns.size());
  std::vector<Widened> batch;
  for (Index first = 0; first < result.cols(); first += kBatch) {
    batch.resize(std::min<std::size_t>(kBatch, result.cols() - first));
    for (Index k = 0; k < std::ssize(batch); ++k) std::ranges::copy(columns[first + k]->vector, batch[k].begin());
    for (Index i = 0; i < result.rows(); ++i) {
      for (Index k = 0; k < std::ssize(batch); ++k) {
        const float scale = rows[i]->inverseNorm() * columns[first + k]->inverseNorm();
        result(i, first + k) = scale * static_cast<float>(dot(rows[i]->vector.data(), batch[k]));
      }
    }
  }
  return result;
}

Eigen::VectorXf cosines(ReadingList rows, const PackedReading& column) { return cosines(rows, std::array{&column}); }

}  // namespace sparseye
