#include "sparseye/evaluation/splits.hpp"

#include <algorithm>

#include "evaluation/draws.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

using People = std::vector<std::vector<std::size_t>>;

Fold holdOut(const People& people, const auto& isProbe) {
  Fold fold;
  for (const auto& images : people) {
    for (std::size_t place = 0; place < images.size(); ++place) {
      (isProbe(place) ? fold.probes : fold.enrolled).push_back(images[place]);
    }
  }
  std::ranges::sort(fold.enrolled);
  std::ranges::sort(fold.probes);
  return fold;
}

}  // namespace

void validate(const SplitOptions& options) {
  checkOption(options.trainPerClass.value_or(1) >= 1, "trainPerClass", options.trainPerClass.value_or(1), "at least 1");
  checkOption(options.repeats >= 1 && options.repeats <= 1000, "repeats", options.repeats, "from 1 to 1000");
  checkOption(options.seed >= 0, "seed", options.seed, "at least 0");
}

std::vector<Fold> split(People imagesOfPeople, const SplitOptions& options) {
  validate(options);
  std::size_t most = 0;
  for (const auto& images : imagesOfPeople) most = std::max(most, images.size());
  const auto enrolled = static_cast<std::size_t>(options.trainPerClass.value_or(1));
  if (most <= enrolled) {
    throw Error(ErrorCode::InvalidArgument, "nobody has more than " + std::to_string(enrolled) +
                                                (enrolled == 1 ? " image" : " images") +
                                                ", so none is left to probe with");
  }

  std::vector<Fold> folds;
  Draws draws(options.seed);
  for (int repeat = 0; repeat < options.repeats; ++repeat) {
    if (options.trainPerClass || repeat > 0) {
      for (auto& images : imagesOfPeople) draws.shuffle(images);
    }
    if (options.trainPerClass) {
      folds.push_back(holdOut(imagesOfPeople, [&](std::size_t place) { return place >= enrolled; }));
      continue;
    }
    for (std::size_t k = 0; k < most; ++k) {
      folds.push_back(holdOut(imagesOfPeople, [&](std::size_t place) { return place == k; }));
    }
  }
  return folds;
}

}  // namespace sparseye
