#include <bit>

#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

// The identity beside a Hadamard basis: the coherence is 1/8.
Matrix twoBases() {
  Matrix a = Matrix::Identity(64, 128);
  for (unsigned i = 0; i < 64; ++i) {
    for (unsigned j = 0; j < 64; ++j) a(i, 64 + j) = std::popcount(i & j) % 2 == 0 ? 0.125 : -0.125;
  }
  return a;
}

TEST(Coherence, OfTwoBasesOfDuplicatesAndOfOneBasis) {
  const Dictionary dictionary(Matrix(twoBases() * Vector::LinSpaced(128, 1, 3).asDiagonal()));
  EXPECT_NEAR(mutualCoherence(dictionary), 0.125, 1e-12);
  EXPECT_LT(leastCoherence(dictionary), 0.125);
  EXPECT_EQ(guaranteedSparsity(dictionary, 0.125), 4);

  const Dictionary duplicates(Matrix::Ones(132, 1209));
  EXPECT_EQ(guaranteedSparsity(duplicates, mutualCoherence(duplicates)), 0);
  EXPECT_NEAR(sparsityBound(duplicates), 13.2, 0.05);
  const Dictionary basis(Matrix::Identity(5, 5));
  EXPECT_EQ(guaranteedSparsity(basis, mutualCoherence(basis)), 5);
}

TEST(Omp, RecoversEveryCodeThatCoherenceGuaranteesWhateverTheAtomsNorms) {
  const Matrix a = twoBases() * Vector::LinSpaced(128, 0.2, 3).asDiagonal();
  const Dictionary dictionary(a);
  for (unsigned seed = 0; seed < 100; ++seed) {
    const Vector planted = spikes(128, 4, seed).cwiseProduct(gaussianMatrix(128, 1, seed));
    const Code code = solveOmp(dictionary, dictionary.correlate(a * planted), {.sparsity = 4});
    EXPECT_TRUE(code.coefficients.isApprox(planted, 1e-9)) << seed;
    EXPECT_EQ(code.summary.stop, StopReason::Converged);
  }
}

TEST(Greedy, SolversRecoverPlantedSupportsOverGaussianAtoms) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Matrix a = unitGaussianMatrix(100, 200, seed);
    const Vector planted = spikes(200, 5, seed);
    const Coder coder{Dictionary(a)};
    for (CoderOptions options : std::vector<CoderOptions>{{.solver = "omp", .sparsity = 5},
                                                          {.solver = "iht", .sparsity = 5},
                                                          {.solver = "fsr", .sparsity = 5},
                                                          {.solver = "fsrm", .sparsity = 5},
                                                          {.solver = "gisa", .l1 = 0.1},
                                                          {.solver = "gisa", .l1 = 0.1, .power = 0}}) {
      options.refit = true;
      EXPECT_TRUE(coder.solve(coder.dictionary().correlate(a * planted), options).coefficients.isApprox(planted, 1e-9))
          << options.solver << seed;
    }
  }
}

// Over orthonormal atoms the problem falls into scalar ones, which a grid can solve.
TEST(Gisa, FindsEachScalarsGlobalMinimiser) {
  const Dictionary identity(Matrix::Identity(40, 40));
  const Vector y = Vector::LinSpaced(40, -2, 2);
  const Eigen::ArrayXd grid = Eigen::ArrayXd::LinSpaced(4097, -2, 2);
  for (const double power : {0.1, 0.5, 0.9}) {
    const Vector x = solveGisa(identity, identity.correlate(y), {.l1 = 0.6, .power = power}).coefficients;
    for (Index i = 0; i < 40; ++i) {
      Index best = 0;
      ((grid - y[i]).square() / 2 + 0.6 * grid.abs().pow(power)).minCoeff(&best);
      EXPECT_NEAR(x[i], grid[best], 1e-3) << power;
    }
  }
}

TEST(Nearest, PicksTheClosestAtomAndNotItsOpposite) {
  const Dictionary dictionary(Matrix{{-1, 0.6, 0}, {0, 0.8, 1}});
  EXPECT_TRUE(
      solveNearest(dictionary, dictionary.correlate(Vector{{1, 0}})).coefficients.isApprox(Vector{{0, 0.6, 0}}));
}

}  // namespace
}  // namespace sparseye::testing
