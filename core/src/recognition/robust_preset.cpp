#include <algorithm>

#include "recognition/pipeline.hpp"
#include "recognition/robust_features.hpp"

namespace sparseye {

void validate(const RobustPreset& /*preset*/) {}

CoderOptions methodDefaults(const RobustPreset& /*preset*/) {
  return {.l1 = 0.01, .l2 = 0.05, .rounds = 2, .nonNegative = true};
}

bool suits(const RobustPreset& /*preset*/, const Features& features) {
  return !features.empty() && features.size() % sizeof(PackedReading) == 0 &&
         std::ranges::all_of(readingsOf(features), &PackedReading::isSound);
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

}  // namespace sparseye
