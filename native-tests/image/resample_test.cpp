#include "sparseye/image/resample.hpp"

#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

// Splitting each source pixel into as many parts as the target has pixels turns any ratio into whole blocks.
Plane blockMeans(const Plane& source, Size size) {
  const Index rows = source.rows();
  const Index cols = source.cols();
  const Plane fine = Plane::NullaryExpr(rows * size.height, cols * size.width,
                                        [&](Index y, Index x) { return source(y / size.height, x / size.width); });
  return Plane::NullaryExpr(size.height, size.width,
                            [&](Index y, Index x) { return fine.block(y * rows, x * cols, rows, cols).mean(); });
}

TEST(Resample, ShrinkingAveragesTheCoveredArea) {
  const Plane source = gaussianMatrix(17, 24, 1).cast<float>();
  for (const Size size : {Size{10, 9}, Size{23, 16}, Size{8, 1}, Size{24, 17}, Size{1, 1}}) {
    EXPECT_LT((resample(source, size) - blockMeans(source, size)).abs().maxCoeff(), 1e-5);
  }
}

TEST(Resample, EnlargingInterpolates) {
  const Plane ramp{{0, 1}};
  EXPECT_TRUE(resample(ramp, {4, 2}).isApprox(Plane{{0, 0.25, 0.75, 1}, {0, 0.25, 0.75, 1}}));
}

TEST(Resample, KeepsColourChannelsApart) {
  const RgbPlanes mean = resample(Image{{2, 1}, {255, 0, 0, 255, 102, 0}}, {1, 1});
  EXPECT_FLOAT_EQ(mean[0](0), 1);
  EXPECT_FLOAT_EQ(mean[1](0), 0.2F);
  EXPECT_FLOAT_EQ(mean[2](0), 0);
}

TEST(Resample, FitsWithoutEnlargingOrVanishing) {
  EXPECT_EQ(fitWithin({4000, 3000}, 256), (Size{256, 192}));
  EXPECT_EQ(fitWithin({40, 30}, 256), (Size{40, 30}));
  EXPECT_EQ(fitWithin({4000, 1}, 256), (Size{256, 1}));
}

}  // namespace
}  // namespace sparseye::testing
