#include <Eigen/Cholesky>

#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

class EveryAlgorithm : public ::testing::TestWithParam<Algorithm> {
 protected:
  static void expectExact(const Matrix& a, const Vector& y, const Penalty& penalty) {
    const Dictionary dictionary(a);
    const Signal signal = dictionary.correlate(y);
    const Code exact = solveElasticNet(dictionary, signal, penalty);
    const Code code = solveElasticNet(dictionary, signal, penalty, {.algorithm = GetParam()});
    const Vector& x = code.coefficients;
    EXPECT_EQ(code.summary.stop, StopReason::Converged);
    EXPECT_NEAR((y - a * x).squaredNorm() / 2 + penalty.l1.dot(x.cwiseAbs()) + penalty.l2.dot(x.cwiseAbs2()),
                exact.summary.objective, 1e-9 * signal.energy);
    EXPECT_TRUE(!penalty.nonNegative || x.minCoeff() >= 0);
  }
};

TEST_P(EveryAlgorithm, ReachesTheExactObjectiveOfWeightedProblems) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    const Index atoms = 1 + seed * 41 % 90;
    const Matrix weights = gaussianMatrix(atoms, 2, seed + 200).cwiseAbs();
    const Matrix a = unitGaussianMatrix(3 + seed * 7 % 30, atoms, seed);
    expectExact(a, gaussianMatrix(a.rows(), 1, seed + 100),
                {0.1 * weights.col(0).array() + 0.05, 0.05 * (seed % 2) * weights.col(1), seed % 3 == 0});
  }
}

TEST_P(EveryAlgorithm, ReachesTheExactObjectiveOnDuplicatedEyes) {
  const Matrix a = eyeVectors("enrolled").leftCols(50).replicate(1, 2);
  expectExact(a, eyeVectors("probes").col(0), {Vector::Constant(100, 0.02), Vector::Zero(100)});
}

TEST_P(EveryAlgorithm, ReachesTheExactObjectiveWithTiesOtherScalesAndNoPenalty) {
  const Matrix signs = gaussianMatrix(8, 30, 1).cwiseSign();
  expectExact(signs, gaussianMatrix(8, 1, 2).cwiseSign(), {Vector::Constant(30, 0.5), Vector::Zero(30)});
  expectExact(1e3 * gaussianMatrix(20, 40, 1), 1e-4 * gaussianMatrix(20, 1, 2),
              {Vector::Constant(40, 0.1), Vector::Zero(40)});
  expectExact(gaussianMatrix(30, 10, 1), gaussianMatrix(30, 1, 2), {Vector::Zero(10), Vector::Zero(10)});
}

INSTANTIATE_TEST_SUITE_P(ElasticNet, EveryAlgorithm,
                         ::testing::Values(Algorithm::Homotopy, Algorithm::Ista, Algorithm::Fista,
                                           Algorithm::InteriorPoint));

class OneProblem : public ::testing::Test {
 protected:
  const Matrix a = unitGaussianMatrix(30, 60, 1);
  const Vector y = a * spikes(60, 4, 2) + 0.02 * gaussianMatrix(30, 1, 3);
  const Dictionary dictionary{a};
  const Signal signal = dictionary.correlate(y);

  [[nodiscard]] CoderResult solve(const CoderOptions& options) const {
    return Coder(dictionary).solve(signal, options);
  }
};

TEST_F(OneProblem, FistaNeedsFewerIterationsThanIsta) {
  EXPECT_LT(3 * solve({.solver = "fista"}).summary.iterations, solve({.solver = "ista"}).summary.iterations);
}

TEST_F(OneProblem, GisaWithAPowerOfOneIsTheLasso) {
  EXPECT_NEAR(solve({.solver = "gisa", .power = 1}).summary.objective, solve({.solver = "lasso"}).summary.objective,
              1e-9);
}

TEST_F(OneProblem, ThePathIsTheLassoBetweenItsKnots) {
  const LassoPath path = lassoPath(dictionary, signal);
  ASSERT_EQ(path.summary.stop, StopReason::Converged);
  ASSERT_GT(path.knots.size(), 30U);
  for (std::size_t k = 1; k < path.knots.size(); ++k) {
    const Knot& from = path.knots[k - 1];
    const Knot& to = path.knots[k];
    EXPECT_LT(to.l1, from.l1);
    Vector middle = Vector::Zero(60);
    middle(from.atoms) += from.weights / 2;
    middle(to.atoms) += to.weights / 2;
    EXPECT_TRUE(middle.isApprox(solve({.solver = "lasso", .l1 = (from.l1 + to.l1) / 2}).coefficients, 1e-7)) << k;
  }
}

TEST_F(OneProblem, RidgeSolvesTheNormalEquations) {
  const Vector expected = (a.transpose() * a + 0.6 * Matrix::Identity(60, 60)).llt().solve(a.transpose() * y);
  const CoderResult result = solve({.solver = "ridge", .l2 = 0.3});
  EXPECT_TRUE(result.coefficients.isApprox(expected, 1e-10));
  EXPECT_NEAR(result.summary.objective, (y - a * expected).squaredNorm() / 2 + 0.3 * expected.squaredNorm(), 1e-10);
}

TEST_F(OneProblem, TheSignConditionsHoldExactlyWhenTheSolverFindsTheSigns) {
  const Vector truth = spikes(60, 4, 2);
  for (const char* solver : {"lasso", "elastic-net", "ren", "adaptive-net", "doubly-adaptive-net"}) {
    int holding = 0;
    for (int step = 0; step < 20; ++step) {
      const CoderOptions options{.solver = solver, .l1 = 1e-5 * std::pow(2, step)};
      const bool holds = checkSignRecovery(dictionary, signal, lastPenalty(dictionary, signal, options), truth).holds();
      EXPECT_EQ(holds, solve(options).coefficients.cwiseSign() == truth) << solver << step;
      holding += holds ? 1 : 0;
    }
    EXPECT_GT(holding, 0) << solver;
    EXPECT_LT(holding, 20) << solver;
  }
  const Penalty lasso = lastPenalty(dictionary, signal, {.solver = "lasso"});
  EXPECT_FALSE(checkSignRecovery(dictionary, signal, lasso, Vector::Ones(60)).independent);
  EXPECT_ERROR(InvalidArgument, "needs the lasso", lastPenalty(dictionary, signal, {.solver = "omp"}));
}

// The REN paper's Figure 2 at a quarter of its size.
TEST(Ren, RefittedBeatsTheLassoOnSpikes) {
  double ren = 0;
  double lasso = 0;
  for (unsigned seed = 0; seed < 3; ++seed) {
    Matrix a = gaussianMatrix(256, 1024, seed);
    for (Index i = 0; i < a.rows(); ++i) {
      a.row(i) -= (a.topRows(i) * a.row(i).transpose()).transpose() * a.topRows(i);
      a.row(i).normalize();
    }
    const Vector truth = spikes(1024, 40, seed);
    const Coder coder{Dictionary(a)};
    const Signal signal = coder.dictionary().correlate(a * truth + 0.01 * gaussianMatrix(256, 1, seed + 10));
    const double tau = 0.1 * signal.correlations.lpNorm<Eigen::Infinity>();
    const auto error = [&](const CoderOptions& options) {
      return (coder.solve(signal, options).coefficients - truth).squaredNorm() / 1024 / 3;
    };
    ren += error({.l1 = tau, .l2 = tau, .refit = true});
    lasso += error({.solver = "lasso", .l1 = tau, .refit = true});
  }
  EXPECT_LT(ren, 4.5e-5);
  EXPECT_LT(ren, lasso);
}

}  // namespace
}  // namespace sparseye::testing
