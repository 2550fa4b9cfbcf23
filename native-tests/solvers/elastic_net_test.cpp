#include <Eigen/Cholesky>

#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

constexpr std::array kAlgorithms{Algorithm::ActiveSet, Algorithm::GradientProjection};

Penalty uniform(Index atoms, double l1, double l2 = 0, bool nonNegative = false) {
  return {Vector::Constant(atoms, l1), Vector::Constant(atoms, l2), nonNegative};
}

double objectiveOf(const Matrix& a, const Vector& y, const Penalty& penalty, const Vector& x) {
  return (y - a * x).squaredNorm() / 2 + penalty.l1.dot(x.cwiseAbs()) + penalty.l2.dot(x.cwiseAbs2());
}

// A minimiser is a fixed point of the proximal gradient step. This works on the atoms, not on the Gram matrix.
double distanceFromOptimality(const Matrix& a, const Vector& y, const Penalty& penalty, const Vector& x) {
  const Vector moved = x + a.transpose() * (y - a * x) - 2 * penalty.l2.cwiseProduct(x);
  Vector shrunk = moved - moved.cwiseMin(penalty.l1).cwiseMax(-penalty.l1);
  if (penalty.nonNegative) shrunk = shrunk.cwiseMax(0);
  return (shrunk - x).lpNorm<Eigen::Infinity>();
}

Code expectOptimal(const Matrix& a, const Vector& y, const Penalty& penalty, Algorithm algorithm,
                   const Vector& start = {}) {
  Code code;
  for (const std::size_t cacheBytes : {std::size_t{0}, Dictionary::kDefaultCacheBytes}) {
    const Dictionary dictionary(a, cacheBytes);
    code = solveElasticNet(dictionary, dictionary.correlate(y), penalty, {.algorithm = algorithm}, start);
    EXPECT_EQ(code.summary.stop, StopReason::Converged);
    EXPECT_LT(distanceFromOptimality(a, y, penalty, code.coefficients), 1e-8);
    EXPECT_NEAR(code.summary.objective, objectiveOf(a, y, penalty, code.coefficients), 1e-9);
    EXPECT_LT(code.summary.gap, 1e-7);
  }
  return code;
}

TEST(ElasticNet, BothAlgorithmsReachTheMinimiserOfRandomProblems) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Index atoms = 1 + seed * 37 % 120;
    const Matrix a = unitGaussianMatrix(3 + seed * 11 % 40, atoms, seed);
    const Vector y = gaussianMatrix(a.rows(), 1, seed + 100);
    const Matrix weights = gaussianMatrix(atoms, 2, seed + 200).cwiseAbs();
    const Penalty penalty{0.1 * weights.col(0).array() + 0.02, 0.05 * (seed % 2) * weights.col(1), seed % 3 == 0};
    const Vector exact = expectOptimal(a, y, penalty, Algorithm::ActiveSet).coefficients;
    EXPECT_LT((expectOptimal(a, y, penalty, Algorithm::GradientProjection).coefficients - exact).norm(), 1e-5);
  }
}

TEST(ElasticNet, BothAlgorithmsReachTheMinimiserOnEyes) {
  const Matrix a = eyeVectors("enrolled");
  const Matrix probes = eyeVectors("probes");
  for (Index i = 0; i < 6; ++i) {
    const Penalty penalty = uniform(a.cols(), 0.01, i % 2 == 0 ? 0 : 0.001, i % 3 == 0);
    const Vector exact = expectOptimal(a, probes.col(i), penalty, Algorithm::ActiveSet).coefficients;
    EXPECT_LT((expectOptimal(a, probes.col(i), penalty, Algorithm::GradientProjection).coefficients - exact).norm(),
              1e-6);
  }
}

TEST(ElasticNet, ReachesTheMinimiserWithManyAtomsOrALargeSupport) {
  for (const auto& [rows, atoms] : {std::pair<Index, Index>{40, 3001}, {200, 333}}) {
    const Matrix a = unitGaussianMatrix(rows, atoms, 1);
    const Code code = expectOptimal(a, gaussianMatrix(rows, 1, 2), uniform(atoms, 0.003), Algorithm::ActiveSet);
    EXPECT_GT(std::ssize(supportOf(code.coefficients)), rows * 3 / 4);
  }
}

TEST(ElasticNet, SurvivesDuplicateZeroAndDependentAtoms) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    SCOPED_TRACE(seed);
    const Matrix base = unitGaussianMatrix(2 + seed % 9, 12, seed);
    Matrix a(base.rows(), 50);
    a << base, base, -base + 1e-9 * (seed % 3) * gaussianMatrix(base.rows(), 12, seed + 1), 2 * base,
        Vector::Zero(base.rows()), (base.col(0) + base.col(1)) / 2;
    if (seed % 2 == 0) a.middleCols(36, 12) = base.array().round();  // Many exact ties.
    const Vector y = seed % 5 == 0 ? Vector(a.col(3)) : Vector(gaussianMatrix(a.rows(), 1, seed + 2));
    const Penalty penalty = uniform(50, std::pow(10.0, -1.0 - seed % 6), 0, seed % 7 == 0);
    expectOptimal(a, y, penalty, Algorithm::ActiveSet);
    expectOptimal(a, y, penalty, Algorithm::ActiveSet, gaussianMatrix(50, 1, seed + 3));
  }
}

TEST(ElasticNet, WithoutL1IsRidgeRegression) {
  const Matrix a = unitGaussianMatrix(20, 70, 1);
  const Vector y = gaussianMatrix(20, 1, 2);
  const Vector ridge = (a.transpose() * a + 0.2 * Matrix::Identity(70, 70)).llt().solve(a.transpose() * y);
  for (const Algorithm algorithm : kAlgorithms) {
    EXPECT_TRUE(expectOptimal(a, y, uniform(70, 0, 0.1), algorithm).coefficients.isApprox(ridge, 1e-7));
    EXPECT_NEAR(expectOptimal(a, y, uniform(70, 0), algorithm).summary.objective, 0, 1e-9);
  }
}

TEST(ElasticNet, ZeroSignalsAndHeavyPenaltiesGiveZero) {
  const Matrix a = unitGaussianMatrix(8, 20, 1);
  for (const Algorithm algorithm : kAlgorithms) {
    EXPECT_TRUE(expectOptimal(a, Vector::Zero(8), uniform(20, 0.1), algorithm).coefficients.isZero(0));
    EXPECT_TRUE(expectOptimal(a, a.col(0), uniform(20, 1.5), algorithm).coefficients.isZero(0));
    EXPECT_TRUE(expectOptimal(0 * a, a.col(0), uniform(20, 0), algorithm).coefficients.isZero(0));
  }
}

TEST(ElasticNet, DescendsAndItsGapBoundsTheDistanceToTheMinimum) {
  const Dictionary dictionary(unitGaussianMatrix(30, 90, 3));
  const Signal signal = dictionary.correlate(gaussianMatrix(30, 1, 4));
  const Penalty penalty = uniform(90, 0.1, 0.01);
  const double least = solveElasticNet(dictionary, signal, penalty).summary.objective;
  for (const Algorithm algorithm : kAlgorithms) {
    double previous = signal.energy / 2;
    solveElasticNet(dictionary, signal, penalty, {.algorithm = algorithm}, {}, [&](const Progress& now, const Vector&) {
      EXPECT_LE(now.objective, previous + 1e-12);
      EXPECT_LE(now.objective - now.gap, least + 1e-8);
      previous = now.objective;
      return true;
    });
    EXPECT_NEAR(previous, least, 1e-9);
  }
}

TEST(Ren, EachRoundMinimisesTheProblemThatTheLastRoundWeighted) {
  const Matrix a = eyeVectors("enrolled");
  const Vector y = eyeVectors("probes").col(0);
  const Dictionary dictionary(a);
  for (const Algorithm algorithm : kAlgorithms) {
    RenOptions options{.l1 = 0.02, .l2 = 0.05, .gamma = 1.1, .inner = {.algorithm = algorithm}};
    Eigen::ArrayXd weights = Eigen::ArrayXd::Constant(a.cols(), 0.5);
    for (options.rounds = 1; options.rounds <= 4; ++options.rounds) {
      const Vector x = solveRen(dictionary, dictionary.correlate(y), options).coefficients;
      EXPECT_LT(distanceFromOptimality(a, y, {options.l1 * weights, options.l2 * (1 - weights).square()}, x), 1e-9);
      weights = 1 / (x.array().abs() + options.gamma);
    }
  }
}

TEST(Ren, WarmStartsMakeLaterRoundsCheap) {
  const Dictionary dictionary(eyeVectors("enrolled"));
  const Signal signal = dictionary.correlate(eyeVectors("probes").col(0));
  EXPECT_LT(solveRen(dictionary, signal, {.rounds = 5}).summary.iterations,
            2 * solveRen(dictionary, signal, {.rounds = 1}).summary.iterations);
}

}  // namespace
}  // namespace sparseye::testing
