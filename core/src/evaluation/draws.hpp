#pragma once

#include <random>

namespace sparseye {

/// The standard fixes its engines' output, but neither its distributions' nor std::shuffle's.
class Draws {
 public:
  explicit Draws(int seed) : engine_(static_cast<std::uint64_t>(seed)) {}

  std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }

  void shuffle(std::vector<std::size_t>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace sparseye
