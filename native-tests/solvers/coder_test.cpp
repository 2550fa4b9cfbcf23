#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

class EverySolver : public ::testing::TestWithParam<std::string> {
 protected:
  const Coder coder{Dictionary(unitGaussianMatrix(30, 80, 1))};
  const Signal signal = coder.dictionary().correlate(gaussianMatrix(30, 1, 2));
};

TEST_P(EverySolver, ReportsEachIterationAndCanBeCancelled) {
  int calls = 0;
  const auto count = [&](const Progress& progress, const Vector& estimate) {
    EXPECT_EQ(progress.iterations, ++calls);
    return estimate.allFinite();
  };
  const CoderResult watched = coder.solve(signal, {.solver = GetParam()}, count);
  EXPECT_GT(calls, 1);
  EXPECT_EQ(watched.coefficients, coder.solve(signal, {.solver = GetParam()}).coefficients);

  const Summary cancelled = coder.solve(signal, {.solver = GetParam()}, [](auto&&...) { return false; }).summary;
  EXPECT_EQ(cancelled.stop, StopReason::Cancelled);
  EXPECT_EQ(cancelled.iterations, 1);
}

TEST_P(EverySolver, StopsAtTheIterationLimit) {
  const CoderResult result = coder.solve(signal, {.solver = GetParam(), .maxIterations = 1});
  const Summary& summary = result.firstStage ? result.firstStage->code.summary : result.summary;
  EXPECT_EQ(summary.stop, StopReason::IterationLimit);
  EXPECT_GT(summary.gap, 0);
}

TEST_P(EverySolver, StaysFiniteOnDegenerateProblems) {
  for (const Matrix& atoms : {Matrix(Matrix::Zero(3, 4)), Matrix(Matrix::Ones(3, 9)), Matrix(Matrix::Ones(3, 1))}) {
    for (const Vector& y : {Vector{{0, 0, 0}}, Vector{{1, 1, 1}}, Vector{{1, -1, 0}}, Vector{{1, 2, 3}}}) {
      const Coder degenerate{Dictionary(atoms)};
      const CoderResult result = degenerate.solve(degenerate.dictionary().correlate(y), {.solver = GetParam()});
      EXPECT_TRUE(result.coefficients.allFinite());
      EXPECT_TRUE(std::isfinite(result.summary.objective + result.summary.gap));
    }
  }
}

TEST_P(EverySolver, GivesTheSameCodeWithoutAGramCache) {
  const Coder uncached{Dictionary(unitGaussianMatrix(30, 80, 1), 0)};
  EXPECT_EQ(uncached.solve(signal, {.solver = GetParam()}).coefficients,
            coder.solve(signal, {.solver = GetParam()}).coefficients);
}

INSTANTIATE_TEST_SUITE_P(Coder, EverySolver, ::testing::ValuesIn(solverNames()));

TEST(Coder, RefittingRemovesTheShrinkage) {
  const Matrix a = unitGaussianMatrix(60, 120, 1);
  const Vector planted = spikes(120, 5, 2);
  const Coder coder{Dictionary(a)};
  const Signal signal = coder.dictionary().correlate(a * planted);
  EXPECT_FALSE(coder.solve(signal, {.l1 = 0.1}).coefficients.isApprox(planted, 0.01));
  EXPECT_TRUE(coder.solve(signal, {.l1 = 0.1, .refit = true}).coefficients.isApprox(planted, 1e-9));
}

TEST(Coder, NamesABadOptionItsValueAndTheRule) {
  EXPECT_ERROR(InvalidArgument, "l1 is -1, but must be at least 0",
               validate(CoderOptions{.solver = "lasso", .l1 = -1}));
  EXPECT_ERROR(InvalidArgument, "gamma is 0.5", validate(CoderOptions{.gamma = 0.5}));
  EXPECT_ERROR(InvalidArgument, "l2 is nan", validate(CoderOptions{.l2 = std::nan("")}));
  EXPECT_ERROR(InvalidArgument, "choose from ren, tssr", validate(CoderOptions{.solver = "rem"}));
  EXPECT_ERROR(InvalidArgument, "lasso does not take the option l2",
               validate(CoderOptions{.solver = "lasso", .l2 = 1}));
}

TEST(Dictionary, RefusesWhatCannotBeCoded) {
  EXPECT_ERROR(InvalidArgument, "empty", Dictionary(Matrix(3, 0)));
  EXPECT_ERROR(InvalidArgument, "NaN", Dictionary(Matrix(Matrix::Constant(2, 2, std::nan("")))));
  const Dictionary dictionary(Matrix(Matrix::Ones(2, 2)));
  EXPECT_ERROR(InvalidArgument, "3 values", dictionary.correlate(Vector::Ones(3)));
  EXPECT_ERROR(InvalidArgument, "infinity", dictionary.correlate(Vector::Constant(2, HUGE_VAL)));
}

}  // namespace
}  // namespace sparseye::testing
