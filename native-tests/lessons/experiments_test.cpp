#include "fixtures.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/lessons/lessons.hpp"

namespace sparseye::testing {
namespace {

using lessons::runExperiment;

Json with(Json settings, const Json& changes) {
  settings.update(changes);
  return settings;
}

Vector vectorOf(const Json& list) {
  const auto values = list.get<std::vector<double>>();
  return Vector::Map(values.data(), std::ssize(values));
}

Image anEye() { return decodeImage(readFile(SPARSEYE_ROOT "/samples/probes/007/left-smiling-front.jpg")); }

TEST(Lessons, RefuseWhatMakesNoSense) {
  EXPECT_ERROR(InvalidArgument, "no experiment", runExperiment("juggling", {}));
  EXPECT_ERROR(InvalidArgument, "correlation", runExperiment("sparseZones", {{"lambda", 1}}));
  EXPECT_ERROR(InvalidArgument, "correlation is 2", runExperiment("sparseZones", {{"lambda", 1}, {"correlation", 2}}));
  EXPECT_ERROR(InvalidArgument, "one image", runExperiment("relight", {}));
}

TEST(Lessons, UncorrelatedAtomsShrinkInClosedForm) {
  const Json shapes = runExperiment("penaltyShapes", {{"x1", 2}, {"x2", -0.5}, {"lambda", 1}, {"correlation", 0}});
  EXPECT_TRUE(vectorOf(shapes["ridge"]["code"]).isApprox(Vector{{1, -0.25}}));
  EXPECT_TRUE(vectorOf(shapes["lasso"]["code"]).isApprox(Vector{{1, 0}}));
  EXPECT_TRUE(vectorOf(shapes["elastic-net"]["code"]).isApprox(Vector{{0.5, 0}}));
  for (const Json& point : shapes["lasso"]["penalty"]) EXPECT_NEAR(vectorOf(point).lpNorm<1>(), 1, 1e-12);

  const Json zones = runExperiment("sparseZones", {{"lambda", 1}, {"correlation", 0}});
  EXPECT_EQ(zones["ridge"]["share"], 0);
  EXPECT_NEAR(zones["lasso"]["share"], 5.0 / 9, 1e-12);  // All but four corners, each 2×2, of a 6×6 square.
}

TEST(Lessons, EachPenaltyTouchesTheFitAtTheAnswer) {
  for (const Json& shape :
       runExperiment("penaltyShapes", {{"x1", 2}, {"x2", 1.5}, {"lambda", 0.7}, {"correlation", 0.6}})) {
    const auto fit = [](const Json& point) {
      const Vector x = vectorOf(point) - Vector{{2, 1.5}};
      return x.squaredNorm() + 2 * 0.6 * x.prod();
    };
    const double best = fit(shape["code"]);
    double nearest = INFINITY;
    for (const Json& point : shape["penalty"]) nearest = std::min(nearest, fit(point));
    EXPECT_GE(nearest, best - 1e-9);
    EXPECT_LT(nearest, best + 0.01);
    for (const Json& point : shape["fit"]) EXPECT_NEAR(fit(point), best, 1e-9);
  }
}

TEST(Lessons, ASliderOfTheSpikesChangesOnlyWhatItNames) {
  const Json settings{{"length", 512}, {"measurements", 128}, {"sparsity", 20}, {"noise", 0.01}, {"seed", 1}};
  const Json answer = runExperiment("spikes", settings);
  const Vector truth = vectorOf(answer["truth"]);
  EXPECT_EQ(vectorOf(runExperiment("spikes", with(settings, {{"measurements", 64}}))["truth"]), truth);
  EXPECT_EQ(vectorOf(runExperiment("spikes", with(settings, {{"sparsity", 21}}))["truth"]).dot(truth), 20);
  EXPECT_NE(vectorOf(runExperiment("spikes", with(settings, {{"seed", 2}}))["truth"]), truth);
  // The browser's test expects the same digits of this seed.
  EXPECT_NEAR(answer["models"]["lasso"]["error"], 2.2e-3, 0.05e-3);
  EXPECT_NEAR(answer["models"]["ren"]["error"], 7.1e-4, 0.05e-4);
  EXPECT_NEAR(answer["limit"], 0.2674 * 128, 0.05);
}

TEST(Lessons, TheMapChangesAtTheDonohoTannerCurve) {
  constexpr int kTrials = 10;
  double recovered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    const Json settings{{"cells", 21}, {"column", 10}, {"trial", trial}, {"seed", 1}, {"solver", "lasso"}};
    const auto column = runExperiment("phaseColumn", settings).get<std::vector<bool>>();
    EXPECT_TRUE(column.front());
    EXPECT_FALSE(column.back());
    recovered += static_cast<double>(std::ranges::count(column, true)) / 21 / kTrials;
  }
  EXPECT_NEAR(recovered, 0.386, 0.04);  // The curve's height at m/n = ½.
  EXPECT_TRUE(vectorOf(runExperiment("phaseBoundary", {}).back()).isOnes());
}

TEST(Lessons, EachRoundIsWeightedByTheOneBefore) {
  const Json answer =
      runExperiment("reweighting", {{"l1", 0.3}, {"l2", 0.1}, {"correlation", 0}, {"rounds", 6}, {"seed", 2}});
  const Json& rounds = answer["rounds"];
  EXPECT_TRUE(vectorOf(rounds[0]["weights"]).isConstant(0.5));
  for (std::size_t i = 1; i < rounds.size(); ++i) {
    const Vector code = vectorOf(rounds[i]["code"]);
    EXPECT_TRUE(
        vectorOf(rounds[i]["weights"]).array().isApprox(1 / (vectorOf(rounds[i - 1]["code"]).array().abs() + 1)));
    EXPECT_EQ(rounds[i]["signsHold"], code.cwiseSign() == vectorOf(answer["truth"]).cwiseSign());
  }
  EXPECT_EQ(rounds.front()["signsHold"], false);
  EXPECT_EQ(rounds.back()["signsHold"], true);
}

TEST(Lessons, TheElasticNetTreatsIdenticalTwinsAlikeAlongItsPath) {
  const Json answer =
      runExperiment("reweighting", {{"l1", 1}, {"l2", 0.01}, {"correlation", 1}, {"rounds", 1}, {"seed", 2}});
  const auto twins = answer["twins"].get<std::vector<Index>>();
  const auto gapIn = [&](const Json& code) { return std::abs(vectorOf(code)[twins[0]] - vectorOf(code)[twins[1]]); };
  for (const Json& knot : answer["elasticNet"]["knots"]) EXPECT_LT(gapIn(knot["code"]), 1e-6);
  EXPECT_GT(gapIn(answer["lasso"]["code"]), 1);
}

TEST(Lessons, EverySolverRacesAndNoneBeatsTheLassosMinimum) {
  for (const std::string& solver : solverNames()) {
    SCOPED_TRACE(solver);
    const Json run = runExperiment("race", {{"l1", 0.05},
                                            {"sparsity", 8},
                                            {"correlation", 0.5},
                                            {"seed", 1},
                                            {"timed", true},
                                            {"method", {{"solver", solver}}}});
    const Vector excess = vectorOf(run["excess"]);
    const Vector times = vectorOf(run["milliseconds"]);
    ASSERT_GT(excess.size(), 0);
    ASSERT_EQ(times.size(), excess.size());
    EXPECT_GT(excess.minCoeff(), -1e-9);
    EXPECT_TRUE(std::ranges::is_sorted(times));
    if (solver == "lasso" || solver == "ista" || solver == "fista") {
      EXPECT_LT(excess.tail<1>().value(), 1e-9);
    }
  }
}

TEST(Lessons, TheCartoonStartsAsThePhotoAndLosesEnergy) {
  const std::array eye{anEye()};
  const Json tv{{"lambda", 0.3}, {"edgeWeight", 0}, {"iterations", 0}};
  const Json start = runExperiment("cartoon", tv, eye);
  EXPECT_EQ(start["textured"], 0);
  EXPECT_EQ(start["leastEdgeWeight"], 1);
  const Vector energy = vectorOf(runExperiment("cartoonEnergy", with(tv, {{"iterations", 50}}), eye));
  ASSERT_EQ(energy.size(), 51);
  EXPECT_LT(energy[50], 0.8 * energy[0]);

  const Plane step{{0, 0.5F, 0.5F}};
  EXPECT_TRUE(edgeMap(step, {.edgeWeight = 12}).isApprox(Plane{{0.25F, 1, 1}}));
}

TEST(Lessons, RatiosSurviveDimmingAndShadowButNotACast) {
  const std::array eye{anEye()};
  const Json dim{{"brightness", 0.5}, {"shadow", 0}, {"cast", 0}};
  const auto change = [&](const Json& light, const char* channel) {
    return runExperiment("relight", with(dim, light), eye)["channels"][channel]["change"].get<double>();
  };
  EXPECT_NEAR(change(dim, "red"), 0.5, 1e-5);
  for (const char* channel : {"chroma-red", "hue", "saturation"}) {
    EXPECT_LT(change({{"shadow", 0.8}}, channel), 1e-3) << channel;
    EXPECT_GT(change({{"cast", -1}}, channel), 0.1) << channel;
  }
}

TEST(Lessons, EachDisturbanceDoesWhatItSays) {
  const Image eye = anEye();
  const Json none{{"noise", 0}, {"blur", 0}, {"shift", 0}, {"cast", 0}, {"seed", 1}};
  const auto redOf = [&](const Json& changes, const Image& image) -> Plane {
    const Json picture = runExperiment("disturb", with(none, changes), {&image, 1});
    return resample(imageFromPixels(picture["data"].get_binary(), image.size, 4), image.size)[0];
  };
  const Plane red = resample(eye, eye.size)[0];
  EXPECT_TRUE(redOf(none, eye).isApprox(red));
  EXPECT_TRUE(redOf({{"shift", 16}}, eye).rightCols(144).isApprox(red.leftCols(144)));
  EXPECT_TRUE(redOf({{"cast", -1}}, eye).isApprox(0.4F * red, 0.01F));
  EXPECT_TRUE(redOf({{"blur", 2}}, eye).isApprox(blur(red, 2), 0.01F));

  Plane covered = red;
  covered.block(16, 32, 16, 16).setZero();
  const auto covering = [](int cell) { return Json{{"covered", {{"columns", 10}, {"rows", 9}, {"cells", {cell}}}}}; };
  EXPECT_TRUE(redOf(covering(12), eye).isApprox(covered));
  EXPECT_ERROR(InvalidArgument, "covered cell", redOf(covering(90), eye));

  const Plane noisy = redOf({{"noise", 0.1}}, flatImage(eye.size, 128));
  EXPECT_NEAR(std::sqrt((noisy - noisy.mean()).square().mean()), 0.1, 0.003);
}

TEST(Lessons, OmegaOfIndependentEyesTendsToTheIdentity) {
  std::vector<Image> eyes;
  for (LabelledImage& sample : samples("probes")) eyes.push_back(std::move(sample.image));
  const Json vectors = runExperiment("greyVectors", {{"width", 10}, {"height", 9}}, eyes);
  const Json settings{{"vectors", vectors}, {"sparsity", 4}, {"iterations", 3}, {"precondition", false}};
  EXPECT_LT(runExperiment("twoStages", settings)["meanDiagonal"], 0.8);
  const Json finished = runExperiment("twoStages", with(settings, {{"iterations", 300}, {"precondition", true}}));
  EXPECT_EQ(finished["basis"].size(), eyes.size() - 1);
  EXPECT_NEAR(finished["meanDiagonal"], 1, 1e-3);
  EXPECT_LT(finished["difference"], 1e-3);
}

TEST(Lessons, AThresholdMovesEveryRateButTheClosedSetOne) {
  const auto answer = [](const char* person, const Json& best, double score) {
    return Json{{"person", person}, {"enrolled", *person != 's'}, {"best", best}, {"score", score}};
  };
  const Json answers{answer("a", "a", 0.91),  answer("b", "b", 0.31),  answer("c", "a", 0.61),
                     answer("d", nullptr, 0), answer("s1", "a", 0.71), answer("s2", "b", 0.11)};
  const Json settings{{"answers", answers}, {"threshold", 0}, {"top", 1}, {"strangerShare", 0.5}};
  const auto ratesAt = [&](double threshold) {
    const Json rates = runExperiment("openSet", with(settings, {{"threshold", threshold}}));
    return vectorOf({rates["closedSet"], rates["identified"], rates["falseAccepts"], rates["atTheDoor"]});
  };
  EXPECT_EQ(ratesAt(0), (Vector{{0.5, 0.5, 1, 0.25}}));
  EXPECT_EQ(ratesAt(0.5), (Vector{{0.5, 0.25, 0.5, 0.375}}));

  const Json bins = runExperiment("openSet", settings)["bins"];
  EXPECT_EQ(bins[27]["right"], 1);
  EXPECT_EQ(bins[18]["wrong"], 1);
  EXPECT_EQ(bins[21]["strangers"], 1);
}

}  // namespace
}  // namespace sparseye::testing
