#include "recognition/pipeline.hpp"
#include "recognition/robust_features.hpp"

namespace sparseye {

void validate(const RobustPreset& /*preset*/) {}

CoderOptions methodDefaults(const RobustPreset& /*preset*/) {
  return {.l1 = 0.01, .l2 = 0.05, .rounds = 2, .nonNegative = true};
}

bool suits(const RobustPreset& /*preset*/, const Features& features) {
  return !features.empty() && features.size() % sizeof(PackedReading) == 0;
}

Description describe(const RobustPreset& /*preset*/, const Crop& crop) {
  auto [readings, fault] = readEye(crop);
  Features features;
  for (const EyeReading& reading : readings) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof(PackedReading)>>(PackedReading(reading));
    features.insert(features.end(), bytes.begin(), bytes.end());
  }
  return {std::move(features), std::move(fault)};
}

std::optional<Resemblance> closestResemblance(const Features& features, std::span<const Record> records,
                                              std::string_view label) {
  constexpr float kSameMoment = 0.8F;  // One photo saved twice, or two frames in a row.
  constexpr float kSamePerson = 0.4F;  // Different people reach it in a few pairs out of a million.
  std::vector<const PackedReading*> enrolled;
  for (const Record& record : records) enrolled.push_back(readingsOf(record.eye.features).data());
  const Eigen::VectorXf likeness = cosines(enrolled, readingsOf(features).front());

  std::optional<Resemblance> closest;
  float best = 0;
  for (Index i = 0; i < likeness.size(); ++i) {
    const bool own = records[i].label == label;
    if (likeness[i] <= (own ? kSameMoment : kSamePerson)) continue;
    const float concern = likeness[i] + (own ? 0.F : 1.F);
    if (concern > best) closest = Resemblance{&records[i], likeness[i] > kSameMoment};
    best = std::max(best, concern);
  }
  return closest;
}

}  // namespace sparseye
