#include "evaluation/bootstrap.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "evaluation/draws.hpp"

namespace sparseye {
namespace {

constexpr std::size_t kDraws = 1000;
constexpr double kTail = 0.025;
constexpr double kDeviations = 1.959964;  // The normal distribution has kTail beyond this.

}  // namespace

Bootstrap::Bootstrap(std::span<const Trial> trials, int seed) {
  std::set<std::uint32_t> probed;
  for (const Trial& trial : trials) probed.insert(trial.person);
  const std::vector people(probed.begin(), probed.end());
  everybody_.assign(people.empty() ? 0 : people.back() + 1, 1);
  draws_.assign(kDraws, Weights(everybody_.size()));
  Draws random(seed);
  for (Weights& weights : draws_) {
    for (std::size_t i = 0; i < people.size(); ++i) ++weights[people[random.below(people.size())]];
  }
}

Estimate Bootstrap::estimate(const std::function<double(const Weights&)>& figure) const {
  const double value = figure(everybody_);
  std::vector<double> values{value};
  for (const Weights& weights : draws_) {
    if (const double drawn = figure(weights); !std::isnan(drawn)) values.push_back(drawn);
  }
  std::ranges::sort(values);
  const auto tail = static_cast<std::size_t>(kTail * static_cast<double>(values.size()));
  return {value, std::min(value, values[tail]), std::max(value, values[values.size() - 1 - tail])};
}

Estimate atLeastWilson(Estimate rate, std::size_t images) {
  const double pull = kDeviations * kDeviations / static_cast<double>(images);
  const double centre = (rate.value + pull / 2) / (1 + pull);
  const double reach = std::sqrt(pull * (rate.value * (1 - rate.value) + pull / 4)) / (1 + pull);
  return {rate.value, std::clamp(centre - reach, 0.0, rate.low), std::clamp(centre + reach, rate.high, 1.0)};
}

double weighted(const std::vector<double>& amounts, const Weights& weights) {
  return std::inner_product(amounts.begin(), amounts.end(), weights.begin(), 0.0);
}

}  // namespace sparseye
