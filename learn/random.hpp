#pragma once

#include <cmath>
#include <numbers>
#include <random>

namespace sparseye::learn {

/// The standard distributions differ between libraries; these give the same draws everywhere.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  float between(float low, float high) { return low + (high - low) * static_cast<float>(engine_() >> 8U) * 0x1p-24F; }
  float within(float reach) { return between(-reach, reach); }
  bool chance(float probability) { return between(0, 1) < probability; }

  float normal() {
    const float radius = std::sqrt(-2 * std::log(1 - between(0, 1)));
    return radius * std::cos(within(std::numbers::pi_v<float>));
  }

 private:
  std::mt19937 engine_;
};

}  // namespace sparseye::learn
