#include "fixtures.hpp"

namespace sparseye {
namespace {

using Images = std::vector<std::size_t>;

TEST(Splits, FoldKHoldsOutEveryPersonsKthImage) {
  const auto folds = split({{0, 2, 4}, {1, 3}});
  ASSERT_EQ(folds.size(), 3);
  EXPECT_EQ(folds[0].probes, (Images{0, 1}));
  EXPECT_EQ(folds[1].probes, (Images{2, 3}));
  EXPECT_EQ(folds[2].probes, (Images{4}));
  EXPECT_EQ(folds[2].enrolled, (Images{0, 1, 2, 3}));
}

TEST(Splits, EveryImageIsDrawnEquallyOften) {
  std::vector<int> probed(6);
  for (const Fold& fold : split({{0, 1, 2, 3}, {4, 5}}, {.trainPerClass = 3, .repeats = 1000})) {
    ASSERT_EQ(fold.enrolled.size(), 5);
    ASSERT_EQ(fold.probes.size(), 1);
    ++probed[fold.probes[0]];
  }
  for (int image = 0; image < 4; ++image) EXPECT_NEAR(probed[image], 250, 45);
}

TEST(Splits, TheSeedSettlesTheDraws) {
  const auto draw = [](int seed) {
    return split({{0, 1, 2, 3, 4, 5, 6, 7}}, {.trainPerClass = 4, .seed = seed})[0].probes;
  };
  EXPECT_EQ(draw(1), draw(1));
  EXPECT_NE(draw(1), draw(2));
}

TEST(Splits, RefusesWhatLeavesNoProbe) {
  EXPECT_ERROR(InvalidArgument, "more than 1 image", split({{0}, {1}}));
  EXPECT_ERROR(InvalidArgument, "more than 2 images", split({{0, 1}}, {.trainPerClass = 2}));
  EXPECT_ERROR(InvalidArgument, "trainPerClass is 0", split({{0, 1}}, {.trainPerClass = 0}));
  EXPECT_ERROR(InvalidArgument, "repeats is 0", split({{0, 1}}, {.repeats = 0}));
}

}  // namespace
}  // namespace sparseye
