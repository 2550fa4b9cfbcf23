#pragma once

#include <functional>
#include <random>

#include "file_makers.hpp"
#include "fixtures.hpp"

namespace sparseye::testing {

/// Seeded, so a failure comes back on the next run. SPARSEYE_FUZZ_SEED picks another series.
class Mutator {
 public:
  Mutator();

  std::size_t below(std::size_t bound) { return random_() % bound; }

  template <class Items>
  const auto& oneOf(const Items& items) {
    return items[below(std::size(items))];
  }

  /// Changes a few bytes, most often in the headers. With `resize` it also drops, repeats and cuts.
  Bytes damage(Bytes file, bool resize = true);

 private:
  std::mt19937 random_;
};

/// Runs `attempt` for `rounds` times SPARSEYE_FUZZ_SCALE. It may throw only Error, and must both throw and pass at
/// times.
void fuzz(int rounds, const std::function<void(Mutator&)>& attempt);

}  // namespace sparseye::testing
