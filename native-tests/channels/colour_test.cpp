#include "sparseye/channels/colour.hpp"

#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

// Black, grey, yellow, blue, and two reds on either side of the usual hue wrap.
RgbPlanes swatches() {
  return {Plane{{0, 0.5, 1, 0, 0.8, 0.8}}, Plane{{0, 0.5, 1, 0, 0.26, 0.2}}, Plane{{0, 0.5, 0, 0.5, 0.2, 0.26}}};
}

TEST(Colour, HsvKeepsSkinHuesTogether) {
  const Hsv hsv = toHsv(swatches());
  EXPECT_TRUE(hsv.hue.isApprox(Plane{{0, 0, 1 / 6.F, -1 / 3.F, 1 / 60.F, -1 / 60.F}}));
  EXPECT_TRUE(hsv.saturation.isApprox(Plane{{0, 0, 1, 1, 0.75, 0.75}}));
  EXPECT_TRUE(hsv.value.isApprox(Plane{{0, 0.5, 1, 0.5, 0.8, 0.8}}));
}

TEST(Colour, ChromaticityIsAUnitVectorThatGivesTheColourBack) {
  const auto [c, brightness] = toChromaticityBrightness(swatches());
  EXPECT_TRUE((c[0].square() + c[1].square() + c[2].square()).isConstant(1));
  for (int i = 0; i < 3; ++i) EXPECT_TRUE((c[i] * brightness * std::sqrt(3.F)).isApprox(swatches()[i]));
}

TEST(Decompose, GivesFiniteChannelsForAnyImage) {
  for (const Image& image : {samples("probes").front().image, flatImage({900, 30}, 0), flatImage({1, 1}, 255)}) {
    const std::vector<Channel> channels = decompose(image).channels;
    ASSERT_GE(channels.size(), 13U);
    EXPECT_EQ(channels[0].name, "gray");
    for (std::size_t i = 0; i < 12; ++i) EXPECT_EQ(channels[i + 1].name, channelNames(Space::All)[i]);
    for (const Channel& channel : channels) {
      EXPECT_TRUE(channel.plane.allFinite()) << channel.name;
      EXPECT_LT(channel.low, channel.high) << channel.name;
      EXPECT_LE(channel.plane.cols(), DecomposeOptions{}.maxSide);
    }
  }
}

}  // namespace
}  // namespace sparseye::testing
