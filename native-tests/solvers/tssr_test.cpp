#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

TEST(Cosamp, RecoversPlantedSupportsWhateverTheAtomsNorms) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const Matrix a = gaussianMatrix(80, 200, seed) * Vector::LinSpaced(200, 0.5, 3).asDiagonal();
    const Vector planted = spikes(200, 8, seed);
    const Dictionary dictionary(a);
    const Code code = solveCosamp(dictionary, dictionary.correlate(a * planted), {.sparsity = 8});
    EXPECT_TRUE(code.coefficients.isApprox(planted, 1e-9)) << seed;
    EXPECT_EQ(code.summary.stop, StopReason::Converged);
  }
}

TEST(Cosamp, LeavesAResidualOrthogonalToItsSupportDespiteDuplicates) {
  const Matrix a = eyeVectors("enrolled").replicate(1, 2);
  const Vector y = eyeVectors("probes").col(0);
  const Dictionary dictionary(a);
  for (const int sparsity : {1, 13, 60, 1000}) {
    const Code code = solveCosamp(dictionary, dictionary.correlate(y), {.sparsity = sparsity});
    const std::vector<Index> support = supportOf(code.coefficients);
    const Vector residual = y - a * code.coefficients;
    EXPECT_LE(std::ssize(support), sparsity);
    EXPECT_LT((a(Eigen::indexing::all, support).transpose() * residual).norm(), 1e-7);
    EXPECT_NEAR(code.summary.gap, residual.norm(), 1e-5);
  }
}

TEST(Cosamp, SuggestsThePapersSparsity) {
  EXPECT_EQ(suggestSparsity(Dictionary(Matrix::Ones(132, 1209)), 100), 13);
  EXPECT_EQ(suggestSparsity(Dictionary(Matrix::Ones(90, 91)), 100), 30);
  EXPECT_EQ(suggestSparsity(Dictionary(Matrix::Ones(90, 2))), 2);
  EXPECT_EQ(suggestSparsity(Dictionary(Matrix::Ones(1, 1))), 1);
}

// The elastic net tends to ALB's problem as its penalty vanishes.
TEST(Alb, AgreesWithTheElasticNetsLimit) {
  constexpr double kSmall = 1e-7;
  for (unsigned seed = 0; seed < 10; ++seed) {
    const Matrix a = unitGaussianMatrix(20, 60, seed);
    const Vector y = gaussianMatrix(20, 1, seed + 50);
    const Dictionary dictionary(a);
    const AlbOptions options{.alpha = 1.0 + seed};
    const Code code = solveAlb(dictionary, dictionary.correlate(y), options);
    const Penalty penalty{Vector::Constant(60, kSmall), Vector::Constant(60, kSmall / (2 * options.alpha))};
    const Code limit = solveElasticNet(dictionary, dictionary.correlate(y), penalty, {.tolerance = 1e-13});
    EXPECT_EQ(code.summary.stop, StopReason::Converged);
    EXPECT_LT((a * code.coefficients - y).norm(), 2e-6 * y.norm());
    EXPECT_LT((code.coefficients - limit.coefficients).norm(), 1e-3);
  }
}

TEST(Alb, SaysSoWhenNoCodeFitsTheSignal) {
  const Dictionary dictionary(unitGaussianMatrix(20, 3, 1));
  const Code code = solveAlb(dictionary, dictionary.correlate(gaussianMatrix(20, 1, 2)));
  EXPECT_NE(code.summary.stop, StopReason::Converged);
  EXPECT_TRUE(code.coefficients.allFinite());
}

TEST(Basis, CodesEveryAtomOfARealDictionary) {
  const Matrix a = eyeVectors("enrolled");
  const Basis basis = buildBasis(Dictionary(a));
  EXPECT_EQ(basis.summary.stop, StopReason::Converged);
  EXPECT_LT((a * basis.matrix - a).colwise().norm().maxCoeff(), 0.01);
  EXPECT_LT(basis.matrix.nonZeros(), 3 * a.cols());
}

TEST(Basis, PreconditioningKeepsTheMinimiser) {
  const Dictionary dictionary(unitGaussianMatrix(6, 40, 1));
  const AlbOptions exact{.alpha = 0.5};
  const Matrix plain = buildBasis(dictionary, {.alb = exact, .precondition = false}).matrix;
  EXPECT_FALSE(plain.isIdentity(0.1));
  EXPECT_TRUE(Matrix(buildBasis(dictionary, {.alb = exact}).matrix).isApprox(plain, 1e-4));
}

TEST(Basis, IsTheIdentityForIndependentAtomsAndSharedBetweenDuplicates) {
  const Matrix a = unitGaussianMatrix(30, 10, 1);
  const Matrix identity = Matrix::Identity(10, 10);
  EXPECT_TRUE(Matrix(buildBasis(Dictionary(a)).matrix).isApprox(identity, 2e-3));
  EXPECT_TRUE(
      Matrix(buildBasis(Dictionary(Matrix(a.replicate(1, 2)))).matrix).isApprox(identity.replicate(2, 2) / 2, 2e-3));
}

TEST(Tssr, IsCosampOverAFewIndependentAtoms) {
  const Coder coder{Dictionary(unitGaussianMatrix(60, 5, 1))};
  const Signal signal = coder.dictionary().correlate(gaussianMatrix(60, 1, 2));
  const Vector expected = coder.solve(signal, {.solver = "cosamp"}).coefficients;
  EXPECT_EQ(supportOf(expected).size(), 5U);
  EXPECT_TRUE(coder.solve(signal, {.solver = "tssr"}).coefficients.isApprox(expected, 2e-3));
}

TEST(Tssr, StageTwoUndoesABasisThatIsNotTheIdentity) {
  // Each column of Ω has two entries, so z = Ωx has twice as many as x.
  Matrix omega = 0.8 * Matrix::Identity(100, 100);
  for (Index j = 0; j < 100; ++j) omega((7 * j + 3) % 100, j) = 0.4;
  const Matrix a = unitGaussianMatrix(70, 100, 1);
  const Vector planted = spikes(100, 3, 2);
  const Dictionary dictionary(a);
  const TwoStageCode code = solveTssr(dictionary, Dictionary(SparseMatrix(omega.sparseView())),
                                      dictionary.correlate(a * omega * planted), {.sparsity = 6});
  EXPECT_TRUE(code.first.coefficients.isApprox(omega * planted, 1e-9));
  EXPECT_TRUE(code.second.coefficients.isApprox(planted, 1e-9));
}

TEST(Tssr, TakesAnySolverForEachStageAndForTheBasis) {
  const Matrix a = unitGaussianMatrix(40, 80, 1);
  const Vector planted = spikes(80, 3, 2);
  const Coder coder{Dictionary(a)};
  const Signal signal = coder.dictionary().correlate(a * planted);
  // The lasso codes each unit atom as 1 − l1 of itself, which stage two must make up for.
  const CoderResult result = coder.solve(
      signal, {.solver = "tssr", .l1 = 0.2, .l2 = 0, .firstStage = "omp", .secondStage = "ridge", .basis = "fista"});
  EXPECT_TRUE(result.firstStage.value().code.coefficients.isApprox(planted, 1e-9));
  EXPECT_NEAR(result.firstStage.value().basisMeanDiagonal, 0.8, 1e-8);
  EXPECT_TRUE(result.coefficients.isApprox(planted / 0.8, 1e-8));
}

TEST(Bregman, ReachesAlbsAnswerInMoreIterations) {
  const Dictionary dictionary(unitGaussianMatrix(20, 60, 1));
  const Signal signal = dictionary.correlate(gaussianMatrix(20, 1, 2));
  const Code fast = solveAlb(dictionary, signal);
  const Code plain = solveAlb(dictionary, signal, {.maxIterations = 1'000'000, .accelerated = false});
  EXPECT_EQ(plain.summary.stop, StopReason::Converged);
  EXPECT_NEAR(plain.summary.objective, fast.summary.objective, 1e-4);
  EXPECT_GT(plain.summary.iterations, 3 * fast.summary.iterations);
}

TEST(Ksvd, FindsMostOfAPlantedDictionary) {
  const Matrix planted = unitGaussianMatrix(16, 24, 1);
  Matrix codes = gaussianMatrix(24, 500, 2);
  for (unsigned j = 0; j < 500; ++j) codes.col(j).array() *= spikes(24, 2, j).array();
  const LearntDictionary learnt = learnByKsvd(planted * codes, {.prototypes = 24, .sparsity = 2, .rounds = 30});
  EXPECT_LE(learnt.codes.nonZeros(), 2 * 500);
  EXPECT_GE(((planted.transpose() * learnt.prototypes).cwiseAbs().rowwise().maxCoeff().array() > 0.99).count(), 19);
}

TEST(Fsr, FindsAnAtomThroughFewerPrototypesThanAtoms) {
  const Matrix a = eyeVectors("enrolled");
  const Dictionary dictionary(a);
  const Fsr fsr(dictionary, {.prototypes = 60, .sparsity = 8});
  for (Index atom = 0; atom < a.cols(); atom += 10) {
    Index strongest = 0;
    fsr.solve(dictionary.correlate(a.col(atom))).second.coefficients.maxCoeff(&strongest);
    EXPECT_EQ(strongest, atom);
  }
}

TEST(Tssr, StageTwoSolvesItsProblemOverAnUnconvergedBasis) {
  const Dictionary dictionary(eyeVectors("enrolled"));
  const SparseMatrix omega = buildBasis(dictionary, {.alb = {.maxIterations = 60}, .precondition = false}).matrix;
  ASSERT_LT(omega.diagonal().mean(), 0.8);
  const TwoStageCode code = solveTssr(dictionary, Dictionary(omega), dictionary.correlate(eyeVectors("probes").col(0)));
  const Vector& z = code.first.coefficients;
  const Vector& x = code.second.coefficients;
  const Vector gradient = omega.transpose() * (z - omega * x);
  EXPECT_LT(gradient(supportOf(x)).norm(), 1e-9);
  EXPECT_LT((z - omega * x).norm(), (z - omega * z).norm());
}

}  // namespace
}  // namespace sparseye::testing
