#include "sparseye/evaluation/metrics.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace sparseye {
namespace {

constexpr std::uint32_t kStranger = 50;

struct Row {
  std::uint32_t person;
  std::vector<double> scores;  ///< For people 0, 1, ...
};

/// The best match is named above 0.5, and its score serves as the SCI.
Metrics measureRows(const std::vector<Row>& rows) {
  std::vector<Trial> trials;
  for (const auto& [person, scores] : rows) {
    Trial trial{.image = static_cast<std::uint32_t>(trials.size()), .person = person};
    for (std::uint32_t i = 0; i < scores.size(); ++i) trial.matches.push_back({i, 0, scores[i]});
    std::ranges::stable_sort(trial.matches, std::greater(), &Match::score);
    if (trial.matches[0].score > 0.5) trial.named = trial.matches[0].person;
    if (!trial.refused()) trial.sci = trial.matches[0].score;
    trials.push_back(trial);
  }
  return measure(trials);
}

TEST(Metrics, RanksAndNames) {
  const auto metrics = measureRows({{0, {.9, .1, .2}}, {1, {.8, .7, .1}}, {2, {.3, .2, .1}}, {2, {.1, .2, .4}}});
  EXPECT_EQ(metrics.identification->cmc, (std::vector{0.5, 0.75, 1.0}));
  EXPECT_EQ(metrics.identification->rank1.value, 0.5);
  EXPECT_EQ(metrics.identification->identified.value, 0.25);
  EXPECT_EQ(metrics.identification->misidentified.value, 0.25);
  EXPECT_FALSE(metrics.openSet);
}

TEST(Metrics, ARecogniserThatTiesEverybodyScoresChance) {
  const auto metrics = measureRows({{0, {0, 0, 0, 0}}, {0, {0, 0, 0, 0}}, {kStranger, {0, 0, 0, 0}}});
  EXPECT_EQ(metrics.identification->cmc, (std::vector{0.25, 0.5, 0.75, 1.0}));
  EXPECT_EQ(metrics.verification->eer.value, 0.5);
  EXPECT_EQ(metrics.verification->atOnePercent.value, 0);
  EXPECT_EQ(metrics.openSet->atOnePercent->value, 0);
  EXPECT_EQ(metrics.sciRoc->auc.value, 0.5);
}

TEST(Metrics, TheTieBreakOrdersEqualScores) {
  const Trial trial{.person = 1, .matches = {{0, 0, 0, -1}, {1, 0, 0, -2}, {2, 0, 0, -2}, {3, 0, 0, -3}}};
  EXPECT_EQ(rankOf(trial)->first, 2);
  EXPECT_EQ(rankOf(trial)->last, 3);
}

TEST(Metrics, EqualErrorRateAndItsThreshold) {
  // Genuine: .9 .8 .7 .3. Impostor: .6 .25 .2 .1. Above .3, one of each four is wrong.
  const auto metrics = measureRows({{0, {.9, .6}}, {0, {.8, .25}}, {1, {.2, .7}}, {1, {.1, .3}}});
  EXPECT_EQ(metrics.verification->eer.value, 0.25);
  EXPECT_EQ(metrics.verification->eer.threshold, 0.3);
  EXPECT_EQ(metrics.verification->atOnePercent.value, 0.75);
  EXPECT_EQ(metrics.verification->atOnePercent.threshold, 0.6);
  EXPECT_EQ(metrics.verification->roc.size(), 9);
  EXPECT_FALSE(metrics.sciRoc) << "there is no wrong answer";
}

TEST(Metrics, OpenSetAllowsOneStrangerInAHundredAndWantsTheRightName) {
  std::vector<Row> rows{{0, {.95, 0}}, {0, {.7, 0}},         {0, {.6, 0}},
                        {0, {0, .99}}, {kStranger, {.8, 0}}, {kStranger, {.6, 0}}};
  rows.resize(104, {kStranger + 1, {.1, 0}});
  const auto metrics = measureRows(rows);
  EXPECT_EQ(metrics.strangers, 100);
  EXPECT_EQ(metrics.openSet->atOnePercent->value, 0.5);
  EXPECT_EQ(metrics.openSet->atOnePercent->threshold, 0.6);
  EXPECT_EQ(metrics.openSet->falseAccepts.value, 0.02);
  EXPECT_EQ(metrics.openSet->curve.back().trueAccepts, 0.75);
}

TEST(Metrics, SciRocSetsRightAnswersAgainstWrongOnes) {
  // Right: .9 .6 .4. Wrong: .6 .2. Of six pairs, four are in order and one is tied. The stranger plays no part.
  const auto metrics =
      measureRows({{0, {.9, 0}}, {0, {.6, 0}}, {0, {.4, 0}}, {1, {.6, 0}}, {1, {.2, 0}}, {kStranger, {1, 0}}});
  EXPECT_DOUBLE_EQ(metrics.sciRoc->auc.value, 4.5 / 6);
  EXPECT_DOUBLE_EQ(metrics.sciRoc->sensitivity.value, 1.0 / 3);
  EXPECT_DOUBLE_EQ(metrics.sciRoc->eer.value, 0.4);
}

TEST(Metrics, ARefusedProbeIsAMissAtEveryRankAndThreshold) {
  const auto metrics = measureRows({{0, {.9, .1}}, {1, {kNoScore, kNoScore}}});
  EXPECT_EQ(metrics.refused, 1);
  EXPECT_EQ(metrics.identification->cmc, (std::vector{0.5, 0.5}));
  EXPECT_EQ(metrics.verification->roc.back().trueAccepts, 0.5);
  EXPECT_EQ(metrics.verification->eer.value, 0.5);
}

TEST(Metrics, IntervalsResamplePeopleNotImages) {
  // Half of 400 probes are right: all those of five people in ten, or half of everybody's.
  std::vector<Row> clustered;
  std::vector<Row> spread;
  for (std::uint32_t i = 0; i < 400; ++i) {
    const std::uint32_t person = i / 40;
    const auto row = [&](bool right) {
      Row made{person, std::vector(10, 0.5)};
      made.scores[person] = right ? 1 : 0;
      return made;
    };
    clustered.push_back(row(person < 5));
    spread.push_back(row(i % 2 == 0));
  }
  const Estimate wide = measureRows(clustered).identification->rank1;  // Binomial(10, ½) quantiles.
  EXPECT_DOUBLE_EQ(wide.low, 0.2);
  EXPECT_DOUBLE_EQ(wide.high, 0.8);
  EXPECT_NEAR(measureRows(spread).identification->rank1.low, 0.4512, 1e-4);  // Wilson's, for 200 of 400.
}

TEST(Metrics, NoErrorsInTenIsNotCertainty) {
  const Estimate rank1 = measureRows(std::vector<Row>(10, {0, {1, 0}})).identification->rank1;
  EXPECT_NEAR(rank1.low, 0.7225, 1e-4);
  EXPECT_EQ(rank1.high, 1);
}

}  // namespace
}  // namespace sparseye
