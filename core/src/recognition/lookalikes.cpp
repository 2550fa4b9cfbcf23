#include "recognition/lookalikes.hpp"

#include <random>

namespace sparseye {
namespace {

constexpr float kSameMoment = 0.8F;  // One photo saved twice, or two frames in a row.
constexpr float kSamePerson = 0.4F;  // Different people reach it in a few pairs out of a million.

constexpr Index kSketchLength = 920;
constexpr float kSketchNorm = 640;     // Its values then fill 8 bits.
constexpr float kSketchError = 0.17F;  // Five standard deviations of a cosine.

// A count sketch: the vector is cut into pieces, which are added up with random signs.
Quantised sketchOf(const Features& features) {
  using Pieces = Eigen::Array<std::int16_t, kSketchLength, kDescriptorLength / kSketchLength>;
  static_assert(Pieces::SizeAtCompileTime == kDescriptorLength);
  static const Pieces signs = [] {
    std::mt19937 bits;  // NOLINT(bugprone-random-generator-seed)
    Pieces result;
    for (std::int16_t& sign : result.reshaped()) sign = bits() % 2 == 0 ? 1 : -1;
    return result;
  }();
  const PackedReading& reading = readingsOf(features).front();
  Eigen::ArrayXi sum = Eigen::ArrayXi::Zero(kSketchLength);
  for (Index piece = 0; piece < signs.cols(); ++piece) {
    for (Index i = 0; i < kSketchLength; ++i) sum[i] += signs(i, piece) * reading.vector[piece * kSketchLength + i];
  }
  return (sum.cast<float>().matrix().normalized() * kSketchNorm).array().rint().min(127).max(-127).cast<std::int8_t>();
}

}  // namespace

// Records keep their order, so those that have gone are found in one pass.
void Lookalikes::keepUpWith(std::span<const Record> records) {
  std::size_t kept = 0;
  for (std::size_t old = 0; old < ids_.size() && kept < records.size(); ++old) {
    if (ids_[old] != records[kept].id) continue;
    ids_[kept] = ids_[old];
    sketches_[kept++].swap(sketches_[old]);
  }
  ids_.resize(kept);
  sketches_.resize(kept);
  for (const Record& record : records.subspan(kept)) {
    sketches_.push_back(sketchOf(record.eye.features));
    ids_.push_back(record.id);
  }
}

std::optional<Resemblance> Lookalikes::closest(const Features& features, std::span<const Record> records,
                                               std::string_view label) {
  keepUpWith(records);
  std::vector<const std::int8_t*> sketches(sketches_.size());
  std::ranges::transform(sketches_, sketches.begin(), [](const Quantised& sketch) { return sketch.data(); });
  const Eigen::VectorXf rough =
      dots(sketches, Widened(sketchOf(features).cast<std::int16_t>())) / (kSketchNorm * kSketchNorm);

  std::vector<const Record*> suspects;
  std::vector<const PackedReading*> readings;
  for (Index i = 0; i < rough.size(); ++i) {
    if (rough[i] < kSamePerson - kSketchError) continue;
    readings.push_back(readingsOf(suspects.emplace_back(&records[i])->eye.features).data());
  }
  const Eigen::VectorXf likeness = cosines(readings, readingsOf(features).front());

  std::optional<Resemblance> closest;
  float best = 0;
  for (Index i = 0; i < likeness.size(); ++i) {
    const bool own = suspects[i]->label == label;
    if (likeness[i] <= (own ? kSameMoment : kSamePerson)) continue;
    const float concern = likeness[i] + (own ? 0.F : 1.F);
    if (concern > best) closest = Resemblance{suspects[i], likeness[i] > kSameMoment};
    best = std::max(best, concern);
  }
  return closest;
}

}  // namespace sparseye
