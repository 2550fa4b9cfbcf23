#include "evaluation/roc.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sparseye {
namespace {

constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();
constexpr OperatingPoint kUndefined{kNotANumber, kNotANumber, kNotANumber};

double excessOfFalseAccepts(const OperatingPoint& point) { return point.falseAccepts - (1 - point.trueAccepts); }

/// The points inside a level or upright run add nothing to the curve's shape. A few stay, to plot against thresholds.
bool isShortRun(const OperatingPoint& from, const OperatingPoint& to) {
  const double across = to.falseAccepts - from.falseAccepts;
  const double up = to.trueAccepts - from.trueAccepts;
  return (across == 0 || up == 0) && across + up <= 0.005;
}

}  // namespace

Roc::Roc(std::vector<Observation> observations) {
  std::ranges::stable_sort(observations, std::greater(), [](const auto& it) { return std::pair(it.score, it.person); });
  for (const Observation& next : observations) {
    positives_.resize(std::max<std::size_t>(positives_.size(), next.person + 1));
    negatives_.resize(positives_.size());
    positives_[next.person] += next.positive;
    negatives_[next.person] += next.negative;
    // Sparse codes score most people zero. Merging those keeps each resampled sweep short.
    if (observations_.empty() || observations_.back().score != next.score ||
        observations_.back().person != next.person) {
      observations_.push_back({next.score, next.person});
    }
    observations_.back().positive += next.positive;
    observations_.back().negative += next.negative;
  }
}

bool Roc::hasBothKinds() const {
  const auto any = [](double amount) { return amount > 0; };
  return std::ranges::any_of(positives_, any) && std::ranges::any_of(negatives_, any);
}

void Roc::sweep(const Weights& weights, const auto& visit) const {
  const double positives = weighted(positives_, weights);
  const double negatives = weighted(negatives_, weights);
  if (positives == 0 || negatives == 0) return;

  double positive = 0;
  double negative = 0;
  const auto visitAt = [&](double threshold) {
    return visit(OperatingPoint{threshold, std::min(negative / negatives, 1.0), std::min(positive / positives, 1.0)});
  };
  auto next = observations_.begin();
  double accepted = 0;
  while (next != observations_.end() && next->score != kNoScore) {
    accepted = next->score;
    if (!visitAt(accepted)) return;
    for (; next != observations_.end() && next->score == accepted; ++next) {
      positive += weights[next->person] * next->positive;
      negative += weights[next->person] * next->negative;
    }
  }
  if (visitAt(std::nextafter(accepted, kNoScore))) visit(OperatingPoint{kNoScore, 1, 1});
}

Curve Roc::curve(const Weights& weights) const {
  Curve curve;
  sweep(weights, [&](const OperatingPoint& point) {
    if (point.threshold == kNoScore) return false;
    if (curve.size() >= 2 && isShortRun(curve[curve.size() - 2], point)) curve.pop_back();
    curve.push_back(point);
    return true;
  });
  return curve;
}

double Roc::area(const Weights& weights) const {
  double area = 0;
  std::optional<OperatingPoint> last;
  sweep(weights, [&](const OperatingPoint& point) {
    if (last) area += (point.falseAccepts - last->falseAccepts) * (point.trueAccepts + last->trueAccepts) / 2;
    last = point;
    return true;
  });
  return last ? std::min(area, 1.0) : kNotANumber;
}

OperatingPoint Roc::equalError(const Weights& weights) const {
  OperatingPoint before = kUndefined;
  OperatingPoint after = kUndefined;
  sweep(weights, [&](const OperatingPoint& point) {
    before = std::exchange(after, point);
    return excessOfFalseAccepts(point) < 0;
  });
  const double along = excessOfFalseAccepts(before) / (excessOfFalseAccepts(before) - excessOfFalseAccepts(after));
  const double rate = std::lerp(before.falseAccepts, after.falseAccepts, along);
  return {along > 0.5 && after.threshold != kNoScore ? after.threshold : before.threshold, rate, 1 - rate};
}

OperatingPoint Roc::bestWithin(double falseAccepts, const Weights& weights) const {
  OperatingPoint best = kUndefined;
  sweep(weights, [&](const OperatingPoint& point) {
    if (point.falseAccepts > falseAccepts || point.threshold == kNoScore) return false;
    if (std::isnan(best.trueAccepts) || point.trueAccepts > best.trueAccepts) best = point;
    return true;
  });
  return best;
}

}  // namespace sparseye
