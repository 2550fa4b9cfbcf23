#include "sparseye/evaluation/metrics.hpp"

#include <algorithm>
#include <set>

#include "evaluation/roc.hpp"

namespace sparseye {
namespace {

constexpr double kOnePercent = 0.01;
constexpr double kPaperFalseAccepts = 0.1;

using Trials = std::vector<const Trial*>;

double rankOneShare(const Trial& trial) {
  const std::optional<Rank> rank = rankOf(trial);
  return rank ? rank->within(1) : 0;
}

double bestScore(const Trial& trial) { return trial.refused() ? kNoScore : trial.matches.front().score; }

/// Probing with an image again, in another fold, adds little evidence.
std::size_t distinctImages(const Trials& trials) {
  std::set<std::uint32_t> images;
  for (const Trial* trial : trials) images.insert(trial->image);
  return images.size();
}

class Measurer {
 public:
  Measurer(std::span<const Trial> trials, int seed) : trials_(trials), bootstrap_(trials, seed) {
    for (const Trial& trial : trials) (trial.mate() != nullptr ? mated_ : strangers_).push_back(&trial);
  }

  [[nodiscard]] Metrics measure() const {
    return {.probes = mated_.size(),
            .strangers = strangers_.size(),
            .refused = static_cast<std::size_t>(std::ranges::count_if(trials_, &Trial::refused)),
            .identification = identification(),
            .verification = verification(),
            .openSet = openSet(),
            .sciRoc = sciRoc()};
  }

 private:
  [[nodiscard]] std::optional<IdentificationMetrics> identification() const {
    if (mated_.empty()) return std::nullopt;
    std::size_t people = 0;
    for (const Trial* trial : mated_) people = std::max(people, trial->matches.size());
    std::vector<double> cmc(people);
    for (const Trial* trial : mated_) {
      const std::optional<Rank> rank = rankOf(*trial);
      for (std::size_t k = 0; rank && k < people; ++k) cmc[k] += rank->within(k + 1);
    }
    for (double& share : cmc) share /= static_cast<double>(mated_.size());
    return IdentificationMetrics{
        .rank1 = rate(mated_, rankOneShare),
        .cmc = std::move(cmc),
        .identified = rate(mated_, [](const Trial& trial) { return trial.named == trial.person; }),
        .misidentified = rate(mated_, [](const Trial& trial) { return trial.named && trial.named != trial.person; })};
  }

  [[nodiscard]] std::optional<VerificationMetrics> verification() const {
    std::vector<Observation> comparisons;
    for (const Trial& trial : trials_) {
      for (const Match& match : trial.matches) {
        const double genuine = match.person == trial.person ? 1 : 0;
        comparisons.push_back({match.score, trial.person, genuine, 1 - genuine});
      }
    }
    const std::size_t impostor = comparisons.size() - mated_.size();
    const Roc roc(std::move(comparisons));
    if (!roc.hasBothKinds()) return std::nullopt;
    return VerificationMetrics{mated_.size(), impostor, roc.curve(bootstrap_.everybody()), equalError(roc, mated_),
                               bestWithin(kOnePercent, roc, mated_)};
  }

  [[nodiscard]] std::optional<OpenSetMetrics> openSet() const {
    if (strangers_.empty()) return std::nullopt;
    OpenSetMetrics metrics{rate(strangers_, [](const Trial& trial) { return trial.named.has_value(); })};
    if (mated_.empty()) return metrics;

    std::vector<Observation> answers;
    for (const Trial* trial : strangers_) answers.push_back({bestScore(*trial), trial->person, 0, 1});
    for (const Trial* trial : mated_) {
      const double right = rankOneShare(*trial);
      answers.push_back({bestScore(*trial), trial->person, right, 0});
      answers.push_back({kNoScore, trial->person, 1 - right, 0});
    }
    const Roc roc(std::move(answers));
    metrics.curve = roc.curve(bootstrap_.everybody());
    metrics.atOnePercent = bestWithin(kOnePercent, roc, mated_);
    return metrics;
  }

  [[nodiscard]] std::optional<SciMetrics> sciRoc() const {
    std::vector<Observation> answers;
    Trials right;
    Trials wrong;
    for (const Trial* trial : mated_) {
      if (!trial->sci) continue;
      const double share = rankOneShare(*trial);
      answers.push_back({*trial->sci, trial->person, share, 1 - share});
      if (share > 0) right.push_back(trial);
      if (share < 1) wrong.push_back(trial);
    }
    const Roc roc(std::move(answers));
    if (!roc.hasBothKinds()) return std::nullopt;
    return SciMetrics{roc.curve(bootstrap_.everybody()),
                      bootstrap_.estimate([&](const Weights& weights) { return roc.area(weights); }),
                      equalError(roc, wrong.size() < right.size() ? wrong : right),
                      bestWithin(kPaperFalseAccepts, roc, right)};
  }

  [[nodiscard]] Estimate rate(const Trials& trials, const std::function<double(const Trial&)>& share) const {
    std::vector<double> hits(bootstrap_.everybody().size());
    std::vector<double> tries(hits.size());
    for (const Trial* trial : trials) {
      hits[trial->person] += share(*trial);
      ++tries[trial->person];
    }
    const auto figure = [&](const Weights& weights) { return weighted(hits, weights) / weighted(tries, weights); };
    return atLeastWilson(bootstrap_.estimate(figure), distinctImages(trials));
  }

  /// `basis` is the trials that the rate rests on.
  [[nodiscard]] Reading read(const std::function<OperatingPoint(const Weights&)>& point, double OperatingPoint::* rate,
                             const Trials& basis) const {
    const Estimate estimate = bootstrap_.estimate([&](const Weights& weights) { return point(weights).*rate; });
    return {atLeastWilson(estimate, distinctImages(basis)), point(bootstrap_.everybody()).threshold};
  }

  [[nodiscard]] Reading equalError(const Roc& roc, const Trials& basis) const {
    return read([&](const Weights& weights) { return roc.equalError(weights); }, &OperatingPoint::falseAccepts, basis);
  }

  [[nodiscard]] Reading bestWithin(double limit, const Roc& roc, const Trials& basis) const {
    return read([&](const Weights& weights) { return roc.bestWithin(limit, weights); }, &OperatingPoint::trueAccepts,
                basis);
  }

  std::span<const Trial> trials_;
  Bootstrap bootstrap_;
  Trials mated_;
  Trials strangers_;
};

}  // namespace

Metrics measure(std::span<const Trial> trials, int seed) { return Measurer(trials, seed).measure(); }

}  // namespace sparseye
