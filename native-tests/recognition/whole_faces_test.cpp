#include "fixtures.hpp"
#include "sparseye/evaluation/evaluate.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye::testing {
namespace {

Image mirrored(const Image& image) {
  RgbPlanes planes = resample(image, image.size);
  for (Plane& plane : planes) plane = mirror(plane);
  return imageFromPlanes(planes);
}

// The second is shrunk, so that the first is the larger.
Image sideBySide(const Image& left, const Image& right) {
  const auto [width, height] = left.size;
  const RgbPlanes small = resample(right, {width * 3 / 4, height * 3 / 4});
  RgbPlanes planes = resample(left, left.size);
  for (std::size_t c = 0; c < 3; ++c) {
    planes[c].conservativeResizeLike(Plane::Ones(height, width + small[c].cols()));
    planes[c].topRightCorner(small[c].rows(), small[c].cols()) = small[c];
  }
  return imageFromPlanes(planes);
}

class WholeFaces : public ::testing::Test {
 protected:
  const std::vector<LabelledImage> neutral = samples("faces", "neutral");
  const std::vector<LabelledImage> smiling = samples("faces", "smiling");
  Gallery gallery = galleryOf({neutral[0], neutral[1]});
};

TEST_F(WholeFaces, OnlyTheEyesAreStoredAsAPair) {
  const std::vector<Record> records = Gallery::load(gallery.save()).records();
  ASSERT_EQ(records.size(), 4U);
  EXPECT_EQ(records[0].photo, records[1].photo);
  EXPECT_NE(records[1].photo, records[2].photo);
  EXPECT_EQ(records[0].eye.framing.side, Side::Right);
  EXPECT_EQ(records[1].eye.framing.side, Side::Left);
  EXPECT_LT(decodeImage(records[0].eye.crop).size.width, neutral[0].image.size.width / 3);
  EXPECT_FALSE(gallery.enroll(neutral[0].label, neutral[0].image).added);
  EXPECT_EQ(gallery.withPreset(PaperPreset{}).withPreset(RobustPreset{}).save(), gallery.save());
}

TEST_F(WholeFaces, AreKnownFromAFaceItsMirrorImageOrACropOfEitherEye) {
  for (const auto& [label, image] : {smiling[0], smiling[1]}) {
    EXPECT_EQ(gallery.identify(image).label, label);
    EXPECT_EQ(gallery.identify(mirrored(image)).label, label);
    EXPECT_EQ(gallery.withPreset(PaperPreset{}).identify(image).label, label);
    for (const auto& crop : samples("probes/" + label, "")) EXPECT_EQ(gallery.identify(crop.image).label, label);
  }
  EXPECT_FALSE(gallery.identify(smiling.back().image).label);
}

TEST_F(WholeFaces, SeveralAreEachAnsweredAndNotEnrolledUntilOneIsChosen) {
  const Image pair = sideBySide(smiling[1].image, smiling.back().image);
  const Identification result = gallery.identify(pair);
  EXPECT_EQ(result.label, smiling[1].label);
  ASSERT_EQ(result.faces.size(), 2U);
  EXPECT_FALSE(result.faces[1].label);
  EXPECT_GT(result.faces[1].subject.eyes.at(0).x, smiling[1].image.size.width);

  EXPECT_ERROR(SeveralFaces, "2 faces", gallery.enroll("guest", pair));
  gallery.enroll("guest", gallery.prepare(pair, result.faces[1].subject));
  EXPECT_EQ(gallery.identify(neutral.back().image).label, "guest");
}

TEST_F(WholeFaces, TheUsersOwnBoxesAreFollowedAndChecked) {
  const Image& image = smiling[0].image;
  Subject subject = findSubjects(image).at(0);
  EXPECT_EQ(gallery.identify(std::array{gallery.describe(image, {{subject.eyes[0]}})}).label, smiling[0].label);

  subject.eyes[1] = {.x = 2, .y = 2, .width = 80};
  const Enrolment enrolment = gallery.enroll(smiling[0].label, gallery.prepare(image, subject));
  EXPECT_EQ(gallery.records().size(), 5U);
  EXPECT_NE(enrolment.notices.at(0).find("One eye was left out"), std::string::npos);

  subject.eyes[1].x = -5;
  EXPECT_ERROR(InvalidArgument, "within the image", gallery.describe(image, subject));
}

TEST_F(WholeFaces, EvaluatingAGalleryHoldsOutBothEyesOfAPhoto) {
  for (const auto& [label, image] : {smiling[0], smiling[1]}) gallery.enroll(label, image);
  const Metrics metrics = evaluate(photosOf(gallery)).value().metrics;
  EXPECT_EQ(metrics.probes, 4U);
  EXPECT_EQ(metrics.identification.value().rank1.value, 1);
}

TEST(StoredEyes, AreNeverRefusedByALaterPipeline) {
  Gallery pictures(PixelsPreset{});
  pictures.enroll("noise", imageFromPlane(gaussianMatrix(40, 50, 1).cast<float>()));
  pictures.enroll("speck", imageFromPlane(Plane{{0, 1}}));
  pictures.enroll("ada", samples("probes").front().image);
  const Gallery robust = pictures.withPreset(RobustPreset{});
  EXPECT_EQ(robust.records().size(), 3U);
  EXPECT_EQ(robust.identify(samples("enrolled", "left-neutral-front").front().image).label, "ada");
}

}  // namespace
}  // namespace sparseye::testing
