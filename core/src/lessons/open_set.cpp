#include <algorithm>
#include <map>

#include "lessons/experiments.hpp"
#include "sparseye/evaluation/metrics.hpp"

namespace sparseye::lessons {
namespace {

constexpr int kBins = 30;

class People {
 public:
  std::uint32_t numberOf(const Json& label) {
    return numbers_.try_emplace(label.get<std::string>(), numbers_.size()).first->second;
  }

 private:
  std::map<std::string, std::uint32_t> numbers_;
};

// An answer is {person, enrolled, best, score}, where `best` is null for an image that was turned away.
Trial trialOf(const Json& answer, double threshold, People& people) {
  Trial trial{.person = people.numberOf(answer.at("person")), .threshold = threshold};
  if (!answer.at("best").is_null()) {
    const Match best{.person = people.numberOf(answer.at("best")), .score = answer.at("score").get<double>()};
    trial.matches.push_back(best);
    if (best.score > threshold) trial.named = best.person;
  }
  if (answer.at("enrolled").get<bool>() && trial.mate() == nullptr) trial.matches.push_back({.person = trial.person});
  return trial;
}

Json histogramsOf(std::span<const Trial> trials, double top) {
  std::array<int, kBins> right{};
  std::array<int, kBins> wrong{};
  std::array<int, kBins> strangers{};
  for (const Trial& trial : trials) {
    if (trial.refused()) continue;
    const Match& best = trial.matches.front();
    auto& enrolled = best.person == trial.person ? right : wrong;
    const int bin = std::clamp(static_cast<int>(best.score / top * kBins), 0, kBins - 1);
    ++(trial.mate() != nullptr ? enrolled : strangers).at(bin);
  }
  Json bins = Json::array();
  for (int bin = 0; bin < kBins; ++bin) {
    bins.push_back({{"from", top * bin / kBins},
                    {"to", top * (bin + 1) / kBins},
                    {"right", right.at(bin)},
                    {"wrong", wrong.at(bin)},
                    {"strangers", strangers.at(bin)}});
  }
  return bins;
}

}  // namespace

Json openSet(const Given& given) {
  People people;
  std::vector<Trial> trials;
  for (const Json& answer : given.settings.at("answers")) {
    trials.push_back(trialOf(answer, given.get<double>("threshold"), people));
  }
  const Metrics metrics = measure(trials);
  if (!metrics.identification || !metrics.openSet) {
    throw Error(ErrorCode::InvalidArgument, "the answers must be for both enrolled people and strangers");
  }

  Json curve = Json::array();
  for (const auto& [threshold, strangers, enrolled] : metrics.openSet->curve) {
    curve.push_back({{"threshold", threshold}, {"falseAccepts", strangers}, {"identified", enrolled}});
  }
  const double identified = metrics.identification->identified.value;
  const double falseAccepts = metrics.openSet->falseAccepts.value;
  return {{"bins", histogramsOf(trials, given.number("top", 0.01, 100))},
          {"curve", std::move(curve)},
          {"closedSet", metrics.identification->rank1.value},
          {"identified", identified},
          {"falseAccepts", falseAccepts},
          {"atTheDoor", std::lerp(identified, 1 - falseAccepts, given.number("strangerShare", 0, 1))}};
}

}  // namespace sparseye::lessons
