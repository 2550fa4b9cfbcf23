#include "fixtures.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye::testing {
namespace {

Image changed(const Image& image, const std::function<Plane(const Plane&)>& change) {
  return imageFromPlane(change(toGray(image)));
}

std::ptrdiff_t countNamed(const Gallery& gallery, const std::vector<LabelledImage>& probes,
                          const IdentifyOptions& options = {}) {
  return std::ranges::count_if(
      probes, [&](const auto& probe) { return gallery.identify(probe.image, options).label == probe.label; });
}

std::vector<Probe> describeAll(const Gallery& gallery, const std::vector<LabelledImage>& images) {
  std::vector<Probe> probes;
  probes.reserve(images.size());
  for (const auto& entry : images) probes.push_back(gallery.describe(entry.image));
  return probes;
}

class Robust : public ::testing::Test {
 protected:
  const std::vector<LabelledImage> enrolled = samples("enrolled", "left-neutral-front");
  const std::vector<LabelledImage> probes = samples("probes");
  Gallery gallery = galleryOf(enrolled);
};

TEST_F(Robust, IsTheDefaultAndEveryMethodTurnsStrangersAway) {
  EXPECT_EQ(name(gallery.preset()), "robust");
  const std::vector<Probe> strangers = describeAll(gallery, samples("strangers", ""));
  for (const std::string& method : solverNames()) {
    const IdentifyOptions options{.coder = {.solver = method}};
    if (method != "alb" && method != "bregman") {  // No code fits a probe exactly here, and these have no other aim.
      EXPECT_GE(countNamed(gallery, probes, options), 17) << method;
    }
    for (const Probe& stranger : strangers) EXPECT_FALSE(gallery.identify({&stranger, 1}, options).label) << method;
  }
}

TEST_F(Robust, OnePhotoOfOnePersonIsEnough) {
  const Gallery single = galleryOf({enrolled[0]});
  for (const LabelledImage& probe : probes) {
    const Identification result = single.identify(probe.image);
    EXPECT_EQ(result.label.has_value(), probe.label == enrolled[0].label);
    EXPECT_EQ(result.reason.empty(), result.label.has_value());
  }
}

TEST_F(Robust, NeedsNoFlagsForMirroredCarelessOrResizedCrops) {
  const std::vector<std::function<Plane(const Plane&)>> changes{
      [](const Plane& eye) { return mirror(eye); },
      [](const Plane& eye) { return cut(eye, {{0.07F, 0.1F}, std::polar(1.1F, 0.12F)}, {200, 160}); },
      [](const Plane& eye) { return cut(eye, {{0, 0.05F}, 0.95F}, {180, 180}); },
      [](const Plane& eye) { return resample(eye, {80, 72}); },
      [](const Plane& eye) { return resample(eye, {1200, 1080}); },
      [](const Plane& eye) -> Plane { return 0.4F * eye.pow(1.3F); }};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    std::vector<LabelledImage> altered = probes;
    for (auto& probe : altered) probe.image = changed(probe.image, changes[i]);
    EXPECT_GE(countNamed(gallery, altered), 15) << i;
  }
}

TEST_F(Robust, ManyFramesOfOneMomentLeaveEveryoneRecognisable) {
  const std::ptrdiff_t before = countNamed(gallery, probes);
  const double ownScore = gallery.identify(probes[0].image).candidates[0].score;
  for (unsigned frame = 0; frame < 50; ++frame) {
    const Eigen::VectorXf shake = 0.01F * gaussianMatrix(3, 1, frame).cast<float>();
    gallery.enroll(enrolled[0].label, changed(enrolled[0].image, [&](const Plane& eye) -> Plane {
                     const Plane grain = gaussianMatrix(eye.rows(), eye.cols(), frame).cast<float>();
                     return cut(eye, {{shake[0], shake[1]}, {1, shake[2]}}, sizeOf(eye)) + 0.015F * grain;
                   }));
  }
  EXPECT_EQ(gallery.records().size(), 70U);
  EXPECT_GE(countNamed(gallery, probes), before);
  EXPECT_GT(gallery.identify(probes[0].image).candidates[0].score, 0.95 * ownScore);
}

TEST_F(Robust, TurnsAwayUnusableImagesWithTheReason) {
  const Image& eye = probes[0].image;
  const Plane noise = 0.5F + 0.2F * gaussianMatrix(160, 200, 1).cast<float>().array();
  const Plane stripes =
      Plane::NullaryExpr(160, 200, [](Index y, Index x) { return y % 20 < 9 && x % 7 < 2 ? 0.F : 1.F; });
  const std::vector<std::pair<Image, std::string>> cases{
      {flatImage({200, 160}, 200), "blank"},
      {changed(eye, [](const Plane& gray) { return resample(gray, {20, 18}); }), "too small"},
      {changed(eye, [](const Plane& gray) { return blur(gray, 7); }), "too blurred"},
      {imageFromPlane(noise), "no eye"},
      {imageFromPlane(stripes), "no eye"}};
  for (const auto& entry : cases) {
    EXPECT_ERROR(UnusableImage, entry.second, gallery.enroll("ada", entry.first));
    EXPECT_ERROR(UnusableImage, entry.second, gallery.identify(entry.first));
  }
}

TEST_F(Robust, EnrolmentNoticesRepeatsAndOtherLabels) {
  const Image savedAgain = decodeImage(encodeJpeg(enrolled[0].image, 80));
  EXPECT_ERROR(DuplicatePhoto, "\"001\"", gallery.enroll("ada", savedAgain));
  EXPECT_NE(gallery.enroll("001", savedAgain).notices.at(0).find("nearly the same"), std::string::npos);
  EXPECT_NE(gallery.enroll("ada", probes[1].image).notices.at(0).find("looks like \"002\""), std::string::npos);
  EXPECT_TRUE(gallery.enroll("003", probes[2].image).notices.empty());
}

TEST_F(Robust, BothEyesFuseIntoAStrongerDecision) {
  for (const auto& [label, image] : samples("enrolled", "right-neutral-front")) gallery.enroll(label, image);
  const std::vector<Probe> left = describeAll(gallery, probes);
  const std::vector<Probe> right = describeAll(gallery, samples("probes", "right"));
  for (std::size_t i = 0; i < probes.size(); ++i)
    EXPECT_EQ(gallery.identify(std::array{left[i], right[i]}).label, probes[i].label);

  const double once = gallery.identify({left.data(), 1}).candidates[0].score;
  EXPECT_NEAR(gallery.identify(std::array{left[0], left[0], left[0]}).candidates[0].score, once, 1e-4);
  EXPECT_FALSE(gallery.identify(describeAll(gallery, samples("strangers/022", ""))).label);
}

TEST_F(Robust, VerifiesAClaim) {
  const std::array probe{gallery.describe(probes[0].image)};
  EXPECT_TRUE(gallery.verify("001", probe).accepted);
  const Verification wrong = gallery.verify("002", probe);
  EXPECT_FALSE(wrong.accepted);
  EXPECT_LT(wrong.score, wrong.threshold);
  EXPECT_ERROR(NotFound, "\"bob\"", gallery.verify("bob", probe));
}

TEST_F(Robust, CalibrationMeetsItsRateAndIsSaved) {
  const std::vector<Probe> strangers = describeAll(gallery, samples("strangers", ""));
  EXPECT_FALSE(gallery.calibrate(strangers).enoughStrangers());
  EXPECT_GE(gallery.identify(probes[0].image).threshold, 1);

  gallery.calibrate(strangers, {.falseAcceptRate = 0.1});
  const Gallery loaded = Gallery::load(gallery.save());
  for (const char* method : {"ren", "tssr"}) {
    const auto accepted = [&](const Probe& probe) {
      return loaded.identify({&probe, 1}, {.coder = {.solver = method}}).label.has_value();
    };
    EXPECT_EQ(std::ranges::count_if(strangers, accepted), 3);
  }
  EXPECT_FALSE(loaded.withPreset(PaperPreset{}).calibration());
}

}  // namespace
}  // namespace sparseye::testing
