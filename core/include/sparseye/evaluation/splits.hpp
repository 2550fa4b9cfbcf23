#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sparseye {

/// Positions in a list of images, in rising order.
struct Fold {
  std::vector<std::size_t> enrolled;
  std::vector<std::size_t> probes;
};

struct SplitOptions {
  /// Enrol this many of each person's images, drawn at random, and probe with the rest.
  /// Unset is leave-one-out: fold k holds out every person's k-th image.
  std::optional<int> trainPerClass;
  int repeats = 1;  ///< Leave-one-out takes the images in the order given first, and shuffled in later repeats.
  int seed = 0;     ///< A seed gives the same draws on every platform.
};

void validate(const SplitOptions& options);

/// `imagesOfPeople` lists each person's images. With trainPerClass, somebody with none to spare is enrolled whole.
std::vector<Fold> split(std::vector<std::vector<std::size_t>> imagesOfPeople, const SplitOptions& options = {});

}  // namespace sparseye
