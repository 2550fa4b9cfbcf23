#include <future>

#include "fixtures.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/json.hpp"

namespace sparseye::testing {
namespace {

class AnyPreset : public ::testing::TestWithParam<const char*> {
 protected:
  const std::vector<LabelledImage> eyes = samples("probes");
  const Image probe = samples("enrolled", "left-neutral-front").front().image;
  Gallery gallery = galleryOf(eyes, presetFromJson({{"preset", GetParam()}}));

  [[nodiscard]] Json answer(const Gallery& from) const { return toJson(from.identify(probe, {.top = 0})); }
};

TEST_P(AnyPreset, SurvivesSavingExactly) {
  gallery.rename("002", "Zoë \"Z\" 李");
  gallery.remove("021");
  Gallery loaded = Gallery::load(gallery.save());
  EXPECT_EQ(answer(loaded), answer(gallery));
  EXPECT_EQ(loaded.save(), gallery.save());
  EXPECT_EQ(loaded.enroll("new", eyes.back().image).record, 21U);
}

TEST_P(AnyPreset, CanBeRebuiltFromItsCropsAlone) {
  const Gallery other = gallery.withPreset(PixelsPreset{.size = {5, 4}});
  EXPECT_EQ(other.records()[0].eye.features.size(), 20 * sizeof(float));
  EXPECT_EQ(other.withPreset(gallery.preset()).save(), gallery.save());
}

TEST_P(AnyPreset, AnswersFollowItsChanges) {
  EXPECT_EQ(gallery.identify(probe).label, "001");
  const Gallery before = gallery;
  gallery.rename("001", "ada");
  EXPECT_EQ(gallery.identify(probe).label, "ada");
  EXPECT_EQ(gallery.remove(" ada\xc2\xa0"), 1U);
  gallery.removeRecord(2);
  EXPECT_EQ(gallery.identify(probe, {.top = 0}).candidates.size(), 18U);
  EXPECT_EQ(before.identify(probe).label, "001");
}

TEST_P(AnyPreset, ARefusalChangesNothing) {
  const Bytes before = gallery.save();
  EXPECT_FALSE(gallery.enroll("001", eyes[0].image).added);
  EXPECT_ERROR(DuplicatePhoto, "\"001\"", gallery.enroll("002", eyes[0].image));
  EXPECT_ERROR(UnusableImage, "image is", gallery.enroll("003", flatImage({200, 160}, 0)));
  EXPECT_ERROR(UnusableImage, "image is", gallery.identify(flatImage({200, 160}, 128)));
  EXPECT_ERROR(InvalidArgument, "empty", gallery.enroll(" ", probe));
  EXPECT_ERROR(InvalidArgument, "UTF-8", gallery.enroll("Zo\xeb", probe));
  EXPECT_ERROR(InvalidArgument, "control", gallery.enroll("a\nb", probe));
  EXPECT_ERROR(TooLarge, "limit", gallery.enroll(std::string(300, 'a'), probe));
  EXPECT_ERROR(NotFound, "\"bob\"", gallery.remove("bob"));
  EXPECT_ERROR(NotFound, "99", gallery.removeRecord(99));
  EXPECT_ERROR(InvalidArgument, "already", gallery.rename("001", "002"));
  EXPECT_EQ(gallery.save(), before);
}

TEST_P(AnyPreset, GivesEveryThreadTheSameAnswer) {
  std::array<std::future<Json>, 4> answers;
  for (auto& future : answers) future = std::async(std::launch::async, [&] { return answer(gallery); });
  for (auto& future : answers) EXPECT_EQ(future.get(), answer(Gallery::load(gallery.save())));
}

INSTANTIATE_TEST_SUITE_P(Gallery, AnyPreset, ::testing::Values("robust", "paper", "pixels"));

TEST(Gallery, AnEmptyOneSavesButCannotIdentify) {
  const Gallery gallery = Gallery::load(Gallery().save());
  EXPECT_ERROR(EmptyGallery, "empty", gallery.identify(samples("probes").front().image));
}

TEST(Gallery, StoresACropOfBoundedSize) {
  const Image large = imageFromPlanes(resample(samples("probes").front().image, {1600, 1440}));
  EXPECT_EQ(decodeImage(Gallery().prepare(large).eyes[0].crop).size, (Size{256, 230}));
}

TEST(Json, OptionsRoundTripAndMistakesAreNamed) {
  const Preset preset = PaperPreset{.space = Space::Hsv, .size = {12, 8}, .tv = {.iterations = 5}};
  EXPECT_EQ(presetFromJson(toJson(preset)), preset);
  EXPECT_ERROR(InvalidArgument, "\"metod\" is not among", identifyOptionsFromJson({{"metod", "ren"}}));
  EXPECT_ERROR(InvalidArgument, "top is 1.5, but must be a whole number", identifyOptionsFromJson({{"top", 1.5}}));
  EXPECT_ERROR(InvalidArgument, "one of gray", presetFromJson({{"preset", "paper"}, {"space", "lab"}}));
  EXPECT_ERROR(InvalidArgument, "pixels preset", presetFromJson({{"preset", "pixels"}, {"space", "rgb"}}));
}

}  // namespace
}  // namespace sparseye::testing
