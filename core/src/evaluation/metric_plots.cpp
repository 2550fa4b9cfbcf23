#include "evaluation/summary.hpp"
#include "sparseye/evaluation/report.hpp"

namespace sparseye {
namespace {

std::vector<PlotPoint> pointsOf(const Curve& curve, bool asRejects = false) {
  std::vector<PlotPoint> points;
  for (const OperatingPoint& point : curve) {
    points.push_back({point.falseAccepts, asRejects ? 1 - point.trueAccepts : point.trueAccepts});
  }
  return points;
}

Series dot(const std::string& name, double rate, PlotPoint point) {
  return {name + ": " + percent(rate), {point}, Mark::Dots};
}

Axis share(std::string title) { return {std::move(title), Scale::Linear, true, 0, 1}; }
Axis rarity(std::string title) { return {std::move(title), Scale::Logarithmic, true, 1e-3, 1}; }
Axis deviate(std::string title) { return {std::move(title), Scale::NormalDeviate, true, 1e-3, 0.8}; }

Plot cmcPlot(const IdentificationMetrics& metrics) {
  Series curve;
  curve.mark = Mark::Steps;
  for (const double rate : metrics.cmc) curve.points.push_back({static_cast<double>(curve.points.size() + 1), rate});
  return {"Cumulative match (CMC)",
          {.title = "Rank", .scale = Scale::Logarithmic, .low = 1, .high = std::max<double>(2, curve.points.back().x)},
          {.title = "Right person within the rank", .percent = true, .high = 1},
          {curve, dot("Rank-1", metrics.rank1.value, curve.points.front())}};
}

Plot openSetPlot(const OpenSetMetrics& metrics, const Estimate& identified) {
  const double atOnePercent = metrics.atOnePercent->value;
  return {"Open-set identification",
          rarity("Strangers accepted"),
          share("Enrolled people identified"),
          {{"", pointsOf(metrics.curve), Mark::Steps},
           dot("At 1 % false accepts", atOnePercent, {0.01, atOnePercent}),
           dot("At the default threshold", identified.value, {metrics.falseAccepts.value, identified.value})}};
}

Plot rocPlot(const VerificationMetrics& metrics) {
  const double accepted = metrics.atOnePercent.value;
  return {"Verification ROC",
          rarity("False accepts"),
          share("True accepts"),
          {{"", pointsOf(metrics.roc), Mark::Steps}, dot("At 1 % false accepts", accepted, {0.01, accepted})}};
}

Plot detPlot(const VerificationMetrics& metrics) {
  const double eer = metrics.eer.value;
  return {"Verification DET",
          deviate("False accepts"),
          deviate("False rejects"),
          {{"", pointsOf(metrics.roc, true), Mark::Steps}, dot("Equal error rate", eer, {eer, eer})}};
}

Plot thresholdPlot(const VerificationMetrics& metrics) {
  Series accepts{"False accepts"};
  Series rejects{"False rejects"};
  for (const OperatingPoint& point : metrics.roc) {
    accepts.points.push_back({point.threshold, point.falseAccepts});
    rejects.points.push_back({point.threshold, 1 - point.trueAccepts});
  }
  return {"Verification errors by threshold", {"Threshold"}, share("Errors"), {accepts, rejects}};
}

Plot sciPlot(const SciMetrics& metrics) {
  const double eer = metrics.eer.value;
  return {"The REN paper's SCI ROC",
          share("Wrong answers accepted"),
          share("Right answers accepted"),
          {{"", pointsOf(metrics.roc)}, dot("Equal error rate", eer, {eer, 1 - eer})}};
}

}  // namespace

std::vector<Plot> plots(const Metrics& metrics) {
  std::vector<Plot> plots;
  if (metrics.identification) plots.push_back(cmcPlot(*metrics.identification));
  if (metrics.identification && metrics.openSet) {
    plots.push_back(openSetPlot(*metrics.openSet, metrics.identification->identified));
  }
  if (const auto& it = metrics.verification)
    plots.insert(plots.end(), {rocPlot(*it), detPlot(*it), thresholdPlot(*it)});
  if (metrics.sciRoc) plots.push_back(sciPlot(*metrics.sciRoc));
  return plots;
}

}  // namespace sparseye
