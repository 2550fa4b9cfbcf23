#include "fixtures.hpp"
#include "sparseye/recognition/classes.hpp"

namespace sparseye::testing {
namespace {

TEST(Classes, ResidualsAndSciFollowTheirDefinitions) {
  const Matrix a = gaussianMatrix(6, 5, 1);
  const Vector y = gaussianMatrix(6, 1, 2);
  const Vector x{{0.5, -0.1, 0, 0.3, 0.1}};
  const Classes classes{{0, 1, 2, 0, 1}, 3};
  const Dictionary dictionary(a);
  const Vector expected{
      {(y - 0.5 * a.col(0) - 0.3 * a.col(3)).norm(), (y + 0.1 * a.col(1) - 0.1 * a.col(4)).norm(), y.norm()}};
  EXPECT_TRUE(classResiduals(dictionary, dictionary.correlate(y), x, classes).isApprox(expected));
  EXPECT_NEAR(sparsityConcentration(x, classes).value_or(0), (3 * 0.8 - 1) / 2, 1e-12);
  EXPECT_FALSE(sparsityConcentration(Vector::Zero(5), classes));
  EXPECT_FALSE(sparsityConcentration(x, {{0, 0, 0, 0, 0}, 1}));
}

TEST(Voting, NamesMostHeldOutSamplesWithEitherMethod) {
  const auto probes = samples("probes");
  for (const Preset& preset : {Preset(PaperPreset{}), Preset(PixelsPreset{}), Preset(PixelsPreset{.components = 60})}) {
    const Gallery gallery = galleryOf(samples("enrolled"), preset);
    for (const char* method : {"ren", "tssr"}) {
      const auto right = std::ranges::count_if(probes, [&](const LabelledImage& probe) {
        return gallery.identify(probe.image, {.coder = {.solver = method}}).label == probe.label;
      });
      EXPECT_GE(right, 16) << name(preset) << ' ' << method;
    }
  }
}

TEST(Voting, AScoreIsTheRetainedSciOverTheChannels) {
  const Image probe = samples("strangers").front().image;
  for (const Space space : {Space::Gray, Space::Texture, Space::Ct, Space::Rgb, Space::Cb, Space::Hsv, Space::All}) {
    const Gallery gallery = galleryOf(samples("enrolled", "left-neutral"), PaperPreset{.space = space, .minSci = 0.12});
    const Identification result = gallery.identify(probe, {.top = 0});
    ASSERT_EQ(result.channels.size(), channelNames(space).size());
    ASSERT_EQ(result.candidates.size(), 20U);
    EXPECT_TRUE(std::ranges::is_sorted(result.candidates, std::greater(), &Candidate::score));
    for (const Candidate& candidate : result.candidates) {
      double sum = 0;
      for (const ChannelVote& vote : result.channels)
        sum += vote.label == candidate.label && vote.sci > 0.12 ? *vote.sci : 0;
      EXPECT_NEAR(candidate.score, sum / static_cast<double>(result.channels.size()), 1e-12);
    }
  }
}

TEST(Voting, IsUnknownWhenEveryChannelIsRejected) {
  const Gallery gallery = galleryOf(samples("enrolled"), PaperPreset{.minSci = 0.9});
  const Identification result = gallery.identify(samples("strangers").front().image);
  EXPECT_FALSE(result.label);
  EXPECT_NE(result.reason, "");
  EXPECT_EQ(result.candidates.size(), 5U);
}

TEST(Voting, TheColourChannelsOfAGreyImageDoNotVote) {
  auto images = samples("probes");
  for (auto& entry : images) entry.image = toGrayImage(entry.image);
  for (const bool centre : {true, false}) {
    const Identification result = galleryOf(images, PaperPreset{.centre = centre}).identify(images[3].image);
    EXPECT_EQ(result.label, images[3].label);
    for (const ChannelVote& vote : result.channels) {
      const bool colour = vote.channel.starts_with("chroma") || vote.channel == "hue" || vote.channel == "saturation";
      EXPECT_EQ(vote.retained, !colour) << vote.channel;
    }
  }
}

TEST(Voting, OnePersonGivesACandidateButNoName) {
  const LabelledImage only = samples("probes").front();
  for (const Preset& preset : {Preset(PaperPreset{}), Preset(PixelsPreset{.components = 20})}) {
    for (const std::string& method : solverNames()) {
      const Identification result = galleryOf({only}, preset).identify(only.image, {.coder = {.solver = method}});
      EXPECT_FALSE(result.label);
      EXPECT_NE(result.reason.find("two people"), std::string::npos);
      ASSERT_EQ(result.candidates.size(), 1U);
      EXPECT_LT(result.candidates[0].residual, 0.1);
    }
  }
}

TEST(Voting, DetailsExplainTheDecision) {
  const Gallery gallery = galleryOf(samples("enrolled"), PaperPreset{});
  const Image probe = samples("probes").front().image;
  const Identification result = gallery.identify(probe, {.coder = {.solver = "tssr"}, .details = true});
  ASSERT_TRUE(result.milliseconds);
  for (const ChannelVote& vote : result.channels) {
    const ChannelDetails& details = vote.details.value();
    EXPECT_EQ(vote.label, result.people.at(std::ranges::min_element(details.residuals) - details.residuals.begin()));
    EXPECT_LT((details.probe.plane - details.reconstruction.plane).matrix().norm(), 0.7);
    EXPECT_FALSE(details.twoStage.value().firstStage.empty());
    for (const Coefficient& entry : details.coefficients)
      EXPECT_EQ(gallery.records().at(entry.record - 1).label, entry.label);
  }
  EXPECT_FALSE(gallery.identify(probe).channels[0].details);
}

}  // namespace
}  // namespace sparseye::testing
