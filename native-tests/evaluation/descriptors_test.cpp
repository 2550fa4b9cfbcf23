#include "sparseye/evaluation/descriptors.hpp"

#include <numbers>

#include "fixtures.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::comparison {
namespace {

Plane eye(std::size_t person = 0) {
  static const auto images = testing::samples("enrolled", "left-neutral-front");
  return toGray(resample(images.at(person).image, Comparer::kPictureSize));
}

Plane drawn(const std::function<float(Point)>& shade, int side = 128) {
  return Plane::NullaryExpr(side, side,
                            [&](Index y, Index x) { return shade({static_cast<float>(x), static_cast<float>(y)}); });
}

float change(const CellValues& a, const CellValues& b) { return (a - b).matrix().norm() / a.matrix().norm(); }

TEST(ComparisonDescriptors, HistogramsIgnoreBrightnessAndContrast) {
  for (const auto describe : {lbp, hog, uniformLbp}) {
    const CellValues cells = describe(eye());
    EXPECT_LT((cells.colwise().sum() - 1).abs().maxCoeff(), 1e-3);
    EXPECT_LT(change(cells, describe(0.5F * eye() + 0.2F)), 0.01);
    EXPECT_GT(change(cells, describe(eye(1))), 0.2);
  }
  EXPECT_EQ(uniformLbp(eye()).rows(), 59);
}

TEST(ComparisonDescriptors, GistIgnoresExposure) {
  EXPECT_LT(change(gist(eye()), gist(0.7F * eye())), 0.05);
  EXPECT_GT(change(gist(eye()), gist(eye(1))), 0.2);
}

TEST(ComparisonDescriptors, GistFindsTheScaleAndOrientationOfStripes) {
  for (int scale = 0; scale < 3; ++scale) {
    for (int orientation = 0; orientation < 8; orientation += 3) {
      constexpr float kPi = std::numbers::pi_v<float>;
      const Point wave = std::polar(2 * kPi / std::ldexp(4.8F, scale), -kPi * static_cast<float>(orientation) / 8);
      const Plane stripes = drawn([&](Point at) { return 0.5F + 0.1F * std::cos((at * wave).real()); });
      Index strongest = 0;
      gist(stripes).rowwise().sum().maxCoeff(&strongest);
      EXPECT_EQ(strongest, 8 * scale + orientation);
    }
  }
}

TEST(Sift, FindsABlobWhereItIsAndAtItsScale) {
  const Point centre(60.3F, 70.6F);
  for (const float sigma : {2.F, 4.F, 7.F}) {
    const auto keypoints =
        sift(drawn([&](Point at) { return std::exp(-std::norm(at - centre) / (2 * sigma * sigma)); }));
    ASSERT_FALSE(keypoints.empty());
    EXPECT_LT(std::abs(keypoints.front().position - centre), 0.2);
    // A difference of Gaussians is named by the narrower of the two.
    EXPECT_NEAR(keypoints.front().scale * std::exp2(1.F / 6), sigma, 0.06 * sigma);
  }
  EXPECT_TRUE(sift(Plane::Constant(64, 64, 0.5F)).empty());
}

TEST(Sift, MatchesThroughTurningScalingAndDimming) {
  constexpr float kAnywhere = 1000;
  const auto keypoints = sift(eye());
  const auto matches = [&](const Plane& other) { return countMatches(keypoints, sift(other), kAnywhere); };
  const auto count = std::ssize(keypoints);
  EXPECT_EQ(matches(eye()), count);
  EXPECT_GT(matches(0.7F * eye() + 0.1F), 0.7 * count);
  EXPECT_GT(matches(mirror(Plane(eye().transpose()))), 0.7 * count);
  EXPECT_GT(matches(sample(eye(), {0, std::polar(0.85F, 0.4F)}, Comparer::kPictureSize)), 0.35 * count);
  EXPECT_LT(matches(eye(1)), 0.15 * count);
}

}  // namespace
}  // namespace sparseye::comparison
