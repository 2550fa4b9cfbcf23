#include "fixtures.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::testing {
namespace {

using Array = Eigen::ArrayXd;

// The same energy, written with difference matrices and with v eliminated, which leaves a Huber term in I − u.
struct Energy {
  TvOptions options;
  Vector image;
  SparseMatrix dx;
  SparseMatrix dy;
  Array edges;

  Energy(const Plane& gray, const TvOptions& tv)
      : options(tv), image(flat(gray)), dx(gray.size(), gray.size()), dy(gray.size(), gray.size()) {
    for (Index i = 0; i < gray.size(); ++i) {
      if ((i + 1) % gray.cols() != 0) {
        dx.insert(i, i) = -1;
        dx.insert(i, i + 1) = 1;
      }
      if (i + gray.cols() < gray.size()) {
        dy.insert(i, i) = -1;
        dy.insert(i, i + gray.cols()) = 1;
      }
    }
    edges = 1 / (1 + tv.edgeWeight * slope(image).square());
  }

  static Vector flat(const Plane& plane) { return plane.reshaped<Eigen::RowMajor>().cast<double>(); }
  [[nodiscard]] Array slope(const Vector& u) const {
    return ((dx * u).array().square() + (dy * u).array().square()).sqrt();
  }

  [[nodiscard]] double of(const Vector& u) const {
    const Array removed = (image - u).cwiseAbs();
    const Array quadratic = removed.min(options.theta * options.lambda);
    return (edges * slope(u) + quadratic.square() / (2 * options.theta) + options.lambda * (removed - quadratic)).sum();
  }

  // Chambolle and Pock's primal-dual method, which shares no step with the dual iteration under test.
  [[nodiscard]] Vector minimiser() const {
    constexpr double kPrimalStep = 0.02;
    constexpr double kDualStep = 1 / (8 * kPrimalStep);
    Vector u = image;
    Vector ahead = u;
    Array px = Array::Zero(u.size());
    Array py = px;
    for (int i = 0; i < 10'000; ++i) {
      px += kDualStep * (dx * ahead).array();
      py += kDualStep * (dy * ahead).array();
      const Array excess = ((px.square() + py.square()).sqrt() / edges).max(1);
      px /= excess;
      py /= excess;
      const Vector moved = u - kPrimalStep * (dx.transpose() * px.matrix() + dy.transpose() * py.matrix());
      const Vector pull =
          ((image - moved) / (options.theta + kPrimalStep)).cwiseMin(options.lambda).cwiseMax(-options.lambda);
      ahead = 2 * (moved + kPrimalStep * pull) - u;
      u = moved + kPrimalStep * pull;
    }
    return u;
  }
};

Plane eye(Size size) { return toGray(resample(samples("probes").front().image, size)); }

TEST(CartoonTexture, ReachesTheMinimumThatAnIndependentMethodFinds) {
  for (const Size size : {Size{21, 18}, Size{16, 13}}) {
    const TvOptions options{.lambda = size.width == 16 ? 1.2 : 0.5, .iterations = 20'000};
    const Energy energy(eye(size), options);
    const Vector expected = energy.minimiser();
    const CartoonTexture split = splitCartoonTexture(eye(size), options);

    const double least = energy.of(expected);
    EXPECT_NEAR(energy.of(Energy::flat(split.cartoon)), least, 1e-4 * least);
    EXPECT_NEAR(split.summary.objective, least, 1e-4 * least);
    EXPECT_LT(split.summary.gap, 1e-3 * least);
    EXPECT_LT((Energy::flat(split.cartoon) - expected).cwiseAbs().mean(), 1e-3);
  }
}

TEST(CartoonTexture, TheGapBoundsTheDistanceFromTheMinimum) {
  const Plane gray = eye({21, 18});
  const Energy energy(gray, {});
  const double least = energy.of(energy.minimiser());
  splitCartoonTexture(gray, {}, [&](const Progress& progress, const Plane& /*cartoon*/) {
    EXPECT_GE(progress.objective, least - 1e-3);
    EXPECT_LE(progress.objective - progress.gap, least + 1e-3);
    return true;
  });
}

TEST(CartoonTexture, ThePartsAddUpToTheImage) {
  const Plane gray = eye({100, 80});
  const TvOptions options;
  const CartoonTexture split = splitCartoonTexture(gray, options);
  EXPECT_LE((split.cartoon + split.texture - gray).abs().mean(), options.theta * options.lambda);
  EXPECT_GT(split.texture.abs().mean(), 0.01);
  EXPECT_EQ(split.summary.iterations, options.iterations);
}

TEST(CartoonTexture, FlatAndTinyImagesHaveNoTexture) {
  for (const Size size : {Size{1, 1}, Size{1, 5}, Size{16, 1}, Size{33, 7}}) {
    const CartoonTexture split = splitCartoonTexture(Plane::Constant(size.height, size.width, 0.4F));
    EXPECT_TRUE(split.texture.isZero());
    EXPECT_TRUE(split.cartoon.isConstant(0.4F));
    EXPECT_NEAR(split.summary.gap, 0, 1e-5);
  }
}

TEST(CartoonTexture, CanBeCancelledAndChecksItsOptions) {
  const Plane gray = eye({20, 20});
  const Summary summary =
      splitCartoonTexture(gray, {}, [](const Progress& p, const Plane&) { return p.iterations < 3; }).summary;
  EXPECT_EQ(summary.stop, StopReason::Cancelled);
  EXPECT_EQ(summary.iterations, 3);
  EXPECT_ERROR(InvalidArgument, "theta is 0, but must be", splitCartoonTexture(gray, {.theta = 0}));
}

}  // namespace
}  // namespace sparseye::testing
