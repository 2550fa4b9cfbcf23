#include "sparseye/eyes/faces.hpp"

#include <numbers>

#include "fixtures.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::testing {
namespace {

namespace fs = std::filesystem;

struct Photo {
  Image image;
  Face truth;
};

// The neutral samples, with the London set's own marks, which are for photos 900 pixels wide.
std::vector<Photo> markedPhotos() {
  const std::vector<Face> marks{{{Point(376.7F, 421.3F), Point(518.7F, 416.0F)}},
                                {{Point(386.0F, 363.3F), Point(507.3F, 368.7F)}},
                                {{Point(380.7F, 387.3F), Point(518.7F, 394.7F)}},
                                {{Point(386.0F, 416.0F), Point(515.3F, 417.3F)}},
                                {{Point(388.7F, 390.0F), Point(501.3F, 392.7F)}}};
  std::vector<Photo> photos;
  for (const auto& [label, image] : samples("faces", "neutral")) {
    Face truth = marks.at(photos.size());
    for (Point& eye : truth.eyes) eye *= static_cast<float>(image.size.width) / 900;
    photos.push_back({image, truth});
  }
  return photos;
}

Image imageThrough(const Image& image, const Window& window, Size size) {
  RgbPlanes planes = resample(image, image.size);
  for (Plane& plane : planes) plane = cut(plane, window, size);
  return imageFromPlanes(planes);
}

// `framing` is in eye distances, from the point between the eyes.
Photo reframed(const Photo& photo, const Window& framing, Size size) {
  const Window span = photo.truth.span(photo.image.size);
  return {imageThrough(photo.image, span * framing, size), faceAt(framing.inverse(), size)};
}

float errorOf(const Face& found, const Face& truth) {
  return std::max(std::abs(found.eyes[0] - truth.eyes[0]), std::abs(found.eyes[1] - truth.eyes[1])) /
         truth.eyeDistance();
}

void expectOneFace(const Photo& photo, float tolerance) {
  const std::vector<Face> faces = findFaces(photo.image);
  ASSERT_EQ(faces.size(), 1U);
  EXPECT_LT(errorOf(faces[0], photo.truth), tolerance);
}

void expectEveryFace(const Window& framing, Size size) {
  for (const Photo& photo : markedPhotos()) expectOneFace(reframed(photo, framing, size), 0.06F);
}

TEST(Faces, FindsThePupilsOfPeopleItHasNotLearned) {
  const std::vector<Photo> photos = markedPhotos();
  ASSERT_EQ(photos.size(), 5U);
  for (const Photo& photo : photos) expectOneFace(photo, 0.04F);
}

TEST(Faces, GivesTheMirroredAnswerForAMirroredPhoto) {
  for (const auto& [label, image] : samples("faces", "smiling")) {
    const std::vector<Face> faces = findFaces(image);
    ASSERT_EQ(faces.size(), 1U) << label;
    RgbPlanes planes = resample(image, image.size);
    for (Plane& plane : planes) plane = mirror(plane);
    const auto across = [&](Point eye) { return static_cast<float>(image.size.width - 1) - std::conj(eye); };
    expectOneFace({imageFromPlanes(planes), {{across(faces[0].eyes[1]), across(faces[0].eyes[0])}}}, 0.01F);
  }
}

TEST(Faces, FollowsATiltedHead) {
  for (const float degrees : {-25.F, -12.F, 12.F, 25.F}) {
    expectEveryFace({{0, 0.3F}, std::polar(5.F, degrees * std::numbers::pi_v<float> / 180)}, {320, 320});
  }
}

TEST(Faces, FindsAFaceThatFillsTheFrame) { expectEveryFace({{0, 0.4F}, 2.1F}, {300, 300}); }
TEST(Faces, FindsAFaceCutOffAtTheForehead) { expectEveryFace({{0, 1}, 3}, {300, 300}); }
TEST(Faces, FindsAFaceCutOffAtTheChin) { expectEveryFace({{0, -0.3F}, 3}, {300, 300}); }

TEST(Faces, FindsAFaceInALargePhoto) { expectOneFace(reframed(markedPhotos()[0], {0, 12}, {4000, 2400}), 0.04F); }

TEST(Faces, ListsAGroupLargestFirst) {
  constexpr int kSide = 200;
  const std::vector<Photo> photos = markedPhotos();
  const std::array<float, 5> eyeDistances{40, 32, 60, 36, 50};
  RgbPlanes group;
  group.fill(Plane(kSide, 5 * kSide));
  std::vector<Face> truths;
  for (int i = 0; i < 5; ++i) {
    auto [image, truth] = reframed(photos[i], {{0, 0.3F}, kSide / eyeDistances[i]}, {kSide, kSide});
    const RgbPlanes planes = resample(image, image.size);
    const int left = i * kSide;
    for (int c = 0; c < 3; ++c) group[c].middleCols(left, kSide) = planes[c];
    for (Point& eye : truth.eyes) eye += static_cast<float>(left);
    truths.push_back(truth);
  }
  std::ranges::sort(truths, std::greater{}, &Face::eyeDistance);

  const std::vector<Face> faces = findFaces(imageFromPlanes(group));
  ASSERT_EQ(faces.size(), truths.size());
  for (std::size_t i = 0; i < faces.size(); ++i) EXPECT_LT(errorOf(faces[i], truths[i]), 0.06F) << i;
}

TEST(Faces, FindsNoneInEyeCrops) {
  for (const auto& [label, image] : samples("enrolled", "")) EXPECT_TRUE(findFaces(image).empty()) << label;
}

TEST(Faces, FindsNoneInEnlargedOrLooseEyeCrops) {
  for (const auto& [label, image] : samples("probes")) {
    EXPECT_TRUE(findFaces(imageThrough(image, {}, {480, 432})).empty()) << label;
  }
  for (const Photo& photo : markedPhotos()) {
    for (const float side : {-0.5F, 0.5F})
      EXPECT_TRUE(findFaces(reframed(photo, {side, 1.6F}, {400, 400}).image).empty());
  }
}

TEST(Faces, FindsNoneInBlankOrTinyOrThinPictures) {
  for (const Size size : {Size{1, 1}, Size{60, 60}, Size{640, 480}, Size{5000, 2}, Size{70, 5000}}) {
    EXPECT_TRUE(findFaces(flatImage(size, 255)).empty());
  }
}

TEST(Faces, RefusesAnImageWithTooFewBytes) {
  EXPECT_ERROR(InvalidArgument, "number of bytes", findFaces({{640, 480}, Bytes(10)}));
}

TEST(Faces, FindsNoneInLandscapes) {
  const fs::path folder = dataPath("formats/exif-orientation");
  if (!fs::exists(folder)) GTEST_SKIP() << "needs SPARSEYE_DATA";
  ASSERT_FALSE(fs::is_empty(folder));
  for (const auto& entry : fs::directory_iterator(folder))
    EXPECT_TRUE(findFaces(decodeImage(readFile(entry))).empty()) << entry;
}

}  // namespace
}  // namespace sparseye::testing
