#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

TEST(Dictionary, ItsProductsAreEigensAtEveryAwkwardShape) {
  for (unsigned seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const Matrix a = gaussianMatrix(1 + seed * 53 % 300, 1 + seed * 29 % 100, seed);
    const Matrix y = gaussianMatrix(a.rows(), 1 + seed % 14, seed + 1);
    const Vector x = spikes(a.cols(), 1 + Index{7} * seed % a.cols(), seed + 2);
    const Dictionary dictionary(a, seed % 2 == 0 ? 0 : Dictionary::kDefaultCacheBytes);

    const std::vector<Signal> signals = dictionary.correlateAll(y);
    for (Index k = 0; k < y.cols(); ++k) {
      EXPECT_TRUE(signals[k].correlations.isApprox(a.transpose() * y.col(k)));
      EXPECT_EQ(signals[k].correlations, dictionary.correlate(y.col(k)).correlations);
    }
    EXPECT_TRUE(dictionary.reconstruct(x).isApprox(a * x));
    EXPECT_TRUE(dictionary.gramTimes(x).isApprox(a.transpose() * a * x));

    const std::vector<Index> ends{0, a.cols() - 1};
    EXPECT_TRUE(dictionary.subset(ends).gramRow(1).isApprox((a.transpose() * a.rightCols(1))(ends, 0)));
  }
}

TEST(Dictionary, ItsGramMatrixIsExactlySymmetricHoweverTheRowsWereMade) {
  const Matrix a = gaussianMatrix(37, 150, 1);
  const Dictionary dictionary(a);
  Matrix gram(a.cols(), a.cols());
  for (Index k = 0; k < a.cols(); ++k) {
    const Index atom = k * 7 % a.cols();
    gram.col(atom) = dictionary.gramRow(atom);
    EXPECT_EQ(gram.col(atom), dictionary.correlate(a.col(atom)).correlations);  // With use, rows come in blocks.
  }
  EXPECT_EQ(gram, gram.transpose());
  EXPECT_TRUE(gram.isApprox(a.transpose() * a));
}

TEST(Dictionary, TssrOverALargeOneRecoversSpikesWithoutBuildingAllOfItsBasis) {
  const Matrix a = unitGaussianMatrix(100, 3000, 1);
  const Vector truth = spikes(a.cols(), 4, 2);
  const Coder coder{Dictionary(a)};
  const CoderResult code = coder.solve(coder.dictionary().correlate(a * truth), {.solver = "tssr", .sparsity = 4});
  EXPECT_LT((code.coefficients - truth).norm(), 0.01 * truth.norm());
  const FirstStage first = code.firstStage.value_or(FirstStage{});
  EXPECT_EQ(supportOf(first.code.coefficients), supportOf(truth));
  EXPECT_LT(first.basisNonZeros, 100);
  EXPECT_NEAR(first.basisMeanDiagonal, 1, 0.01);
}

}  // namespace
}  // namespace sparseye::testing
