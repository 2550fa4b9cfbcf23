#include "fixtures.hpp"
#include "sparseye/json.hpp"

namespace sparseye {
namespace {

using testing::samples;

constexpr PaperPreset kQuarters{.space = Space::Gray, .sectors = {2, 2}};

TEST(Sectors, ACoveredSectorLosesOnlyItsOwnVote) {
  const auto enrolled = samples("enrolled", "left-neutral-front");
  const Gallery gallery = Gallery::load(testing::galleryOf(enrolled, kQuarters).save());
  auto [label, image] = enrolled.at(3);
  const auto [width, height] = image.size;
  for (std::ptrdiff_t y = 0; y < height / 2; ++y)
    std::fill_n(&image.rgb[3 * (y * width + width / 2)], 3 * width / 2, 0);

  const Identification result = gallery.identify(image);
  EXPECT_EQ(result.label, label);
  EXPECT_NEAR(result.candidates.front().score, 0.75, 0.02);
  ASSERT_EQ(result.channels.size(), 4);
  for (const ChannelVote& vote : result.channels) EXPECT_EQ(vote.retained, vote.channel != "gray 2");
}

TEST(Sectors, OptionsSavedWithoutThemHaveOne) {
  Json saved = toJson(kQuarters);
  saved.erase("sectors");
  EXPECT_EQ(presetFromJson(saved), Preset(PaperPreset{.space = Space::Gray}));
}

TEST(Sectors, AreBounded) {
  EXPECT_ERROR(InvalidArgument, "sectors", Gallery(PaperPreset{.sectors = {0, 2}}));
  EXPECT_ERROR(InvalidArgument, "sectors", Gallery(PaperPreset{.sectors = {2, 9}}));
  EXPECT_ERROR(InvalidArgument, "size times sectors", Gallery(PaperPreset{.size = {100, 9}, .sectors = {3, 1}}));
}

}  // namespace
}  // namespace sparseye
