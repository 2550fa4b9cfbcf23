#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

class EverySolver : public ::testing::TestWithParam<std::string> {
 protected:
  const Coder coder{Dictionary(unitGaussianMatrix(30, 80, 1))};
  const Signal signal = coder.dictionary().correlate(gaussianMatrix(30, 1, 2));
  const bool direct = GetParam() == "ridge" || GetParam() == "nearest";
};

TEST_P(EverySolver, ReportsEachIterationAndCanBeCancelled) {
  int calls = 0;
  const auto count = [&](const Progress& progress, const Vector& estimate) {
    EXPECT_EQ(progress.iterations, ++calls);
    EXPECT_EQ(estimate.size(), 80);
    return estimate.allFinite();
  };
  const CoderResult watched = coder.solve(signal, {.solver = GetParam()}, count);
  EXPECT_GT(calls, direct ? 0 : 1);
  EXPECT_EQ(watched.coefficients, coder.solve(signal, {.solver = GetParam()}).coefficients);

  const Summary cancelled = coder.solve(signal, {.solver = GetParam()}, [](auto&&...) { return false; }).summary;
  EXPECT_EQ(cancelled.stop, StopReason::Cancelled);
  EXPECT_EQ(cancelled.iterations, 1);
}

TEST_P(EverySolver, StopsAtTheIterationLimit) {
  const CoderResult result = coder.solve(signal, {.solver = GetParam(), .maxIterations = 1});
  const Summary& summary = result.firstStage ? result.firstStage->code.summary : result.summary;
  EXPECT_EQ(summary.stop, direct ? StopReason::Converged : StopReason::IterationLimit);
  EXPECT_TRUE(direct || summary.gap > 0);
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
  const Vector code = uncached.solve(signal, {.solver = GetParam()}).coefficients;
  EXPECT_TRUE(code.isApprox(coder.solve(signal, {.solver = GetParam()}).coefficients, 1e-4));
}

TEST_P(EverySolver, NeedsOnlyInnerProducts) {
  const Dictionary& atoms = coder.dictionary();
  const Coder gramOnly{Dictionary(30, atoms.squaredNorms(), [&](Index atom) { return atoms.gramRow(atom); })};
  const Vector code = gramOnly.solve({signal.correlations, signal.energy}, {.solver = GetParam()}).coefficients;
  EXPECT_TRUE(code.isApprox(coder.solve(signal, {.solver = GetParam()}).coefficients, 1e-4));
}

TEST_P(EverySolver, ScreeningSolvesOverTheAtomsMostLikeTheSignal) {
  const std::vector<Index> kept = screenAtoms(coder.dictionary(), signal, 50, 80);
  ASSERT_EQ(kept.size(), 50U);
  Vector dropped = signal.correlations.cwiseAbs();
  const double weakest = dropped(kept).minCoeff();
  dropped(kept).setZero();
  EXPECT_LT(dropped.maxCoeff(), weakest);

  const Coder part{Dictionary(Matrix(unitGaussianMatrix(30, 80, 1)(Eigen::indexing::all, kept)))};
  Vector expected = Vector::Zero(80);
  expected(kept) = part.solve(part.dictionary().correlate(signal.values), {.solver = GetParam()}).coefficients;
  EXPECT_TRUE(coder.solve(signal, {.solver = GetParam(), .screen = 50}).coefficients.isApprox(expected, 1e-4));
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

TEST(Coder, TheErrorTermSetsAnOcclusionAside) {
  const Matrix a = unitGaussianMatrix(100, 60, 1);
  const Vector planted = spikes(60, 3, 2);
  Vector occlusion = Vector::Zero(100);
  occlusion.segment(20, 10).setConstant(2);
  const Coder coder{Dictionary(a)};
  const Signal signal = coder.dictionary().correlate(a * planted + occlusion);
  CoderOptions options{.solver = "lasso", .l1 = 0.01, .refit = true};
  EXPECT_FALSE(coder.solve(signal, options).coefficients.isApprox(planted, 0.5));

  options.errorTerm = true;
  for (const std::optional<int> screen : {std::optional<int>(), std::optional(55)}) {
    options.screen = screen;
    const CoderResult result = coder.solve(signal, options, [](auto&&, const Vector& x) { return x.size() == 60; });
    EXPECT_TRUE(result.coefficients.isApprox(planted, 1e-9));
    EXPECT_TRUE(result.error.isApprox(occlusion, 1e-9));
  }
  EXPECT_ERROR(InvalidArgument, "needs pixels", coder.solve({signal.correlations, signal.energy}, options));
}

TEST(Coder, RebuildsWhatItKeepsWhenTheOptionsChange) {
  const Dictionary dictionary(unitGaussianMatrix(10, 40, 1));
  const Signal signal = dictionary.correlate(gaussianMatrix(10, 1, 2));
  const Coder used(dictionary);
  for (const CoderOptions& options : std::vector<CoderOptions>{{.solver = "ridge"},
                                                               {.solver = "ridge", .l2 = 1},
                                                               {.solver = "fsr"},
                                                               {.solver = "fsr", .prototypes = 12},
                                                               {.solver = "tssr"},
                                                               {.solver = "tssr", .alpha = 0.1}}) {
    EXPECT_EQ(used.solve(signal, options).coefficients, Coder(dictionary).solve(signal, options).coefficients);
  }
}

TEST(Coder, NamesABadOptionItsValueAndTheRule) {
  EXPECT_ERROR(InvalidArgument, "l1 is -1, but must be at least 0",
               validate(CoderOptions{.solver = "lasso", .l1 = -1}));
  EXPECT_ERROR(InvalidArgument, "gamma is 0.5", validate(CoderOptions{.gamma = 0.5}));
  EXPECT_ERROR(InvalidArgument, "l2 is nan", validate(CoderOptions{.l2 = std::nan("")}));
  EXPECT_ERROR(InvalidArgument, "choose from ren, tssr", validate(CoderOptions{.solver = "rem"}));
  EXPECT_ERROR(InvalidArgument, "lasso does not take the option l2",
               validate(CoderOptions{.solver = "lasso", .l2 = 1}));
  EXPECT_ERROR(InvalidArgument, "power is 2", validate(CoderOptions{.solver = "gisa", .power = 2}));
  EXPECT_ERROR(InvalidArgument, "screen is 0", validate(CoderOptions{.screen = 0}));
  EXPECT_ERROR(InvalidArgument, "either sign", validate(CoderOptions{.nonNegative = true, .errorTerm = true}));
  EXPECT_ERROR(InvalidArgument, "tssr does not take the option l1", validate(CoderOptions{.solver = "tssr", .l1 = 1}));
  EXPECT_ERROR(InvalidArgument, "cannot be a stage", validate(CoderOptions{.solver = "tssr", .basis = "fsr"}));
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
