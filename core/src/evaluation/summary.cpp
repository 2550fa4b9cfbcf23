#include "evaluation/summary.hpp"

#include <algorithm>

#include "sparseye/evaluation/html.hpp"
#include "sparseye/evaluation/json.hpp"
#include "sparseye/evaluation/report.hpp"
#include "sparseye/wording.hpp"

namespace sparseye {
namespace {

using html::fill;
using html::fixed;

// One miss in thousands must not round to none.
std::string hundredths(double rate) {
  const double edge = std::min(rate, 1 - rate);
  return fixed(100 * rate, edge > 1e-9 && edge < 0.01 ? 2 : 1);
}

Figure figure(std::string name, const Estimate& rate) {
  return {std::move(name), percent(rate.value), hundredths(rate.low) + " to " + hundredths(rate.high)};
}

Figure figure(std::string name, const Reading& reading) {
  Figure result = figure(std::move(name), static_cast<const Estimate&>(reading));
  result.threshold = "threshold " + fixed(reading.threshold, 3);
  return result;
}

std::string padded(const std::string& text, std::size_t width) {
  return text + std::string(width - std::min(width, text.size()), ' ');
}

std::string describeRecogniser(const EvaluateOptions& options) {
  if (!options.isSparse()) return "Recogniser " + options.recogniser;
  const Json settings = settingsToJson(options.method);
  std::string list;
  for (auto entry = settings.begin(); entry != settings.end(); ++entry) {
    list += fill("{}{} {}", {list.empty() ? "" : ", ", entry.key(), entry->dump()});
  }
  return fill("Preset {}, method {} ({})",
              {name(options.preset), options.method.solver, list.empty() ? "default settings" : list});
}

}  // namespace

std::string percent(double rate) { return hundredths(rate) + " %"; }

std::string describeProtocol(const Evaluation& evaluation) {
  const SplitOptions& split = evaluation.options.split;
  std::string folds = "Given lists";
  if (split.trainPerClass) {
    folds = fill("{} with {} of each person enrolled, seed {}",
                 {counted(evaluation.folds.size(), "random split"), counted(*split.trainPerClass, "image"),
                  std::to_string(split.seed)});
  } else if (evaluation.isSplit()) {
    folds = "Leave-one-out in " + counted(evaluation.folds.size(), "fold");
  }
  return fill("{}. {}. The {}gallery holds {} of {}.",
              {describeRecogniser(evaluation.options), folds, evaluation.folds.size() > 1 ? "first " : "",
               counted(evaluation.folds.front().enrolled.size(), "image"),
               counted(evaluation.trials.front().matches.size(), "person", "people")});
}

std::vector<Section> sectionsOf(const Metrics& metrics) {
  std::vector<Section> sections;
  if (const auto& it = metrics.identification) {
    sections.push_back({"Identification",
                        counted(metrics.probes, "probe") + " of enrolled people",
                        {figure("Rank-1", it->rank1), figure("Identified at the default threshold", it->identified),
                         figure("Given a wrong name at that threshold", it->misidentified)}});
  }
  if (const auto& it = metrics.openSet) {
    sections.push_back({"Open set",
                        counted(metrics.strangers, "probe") + " of strangers",
                        {figure("False accepts at the default threshold", it->falseAccepts)}});
    if (it->atOnePercent)
      sections.back().figures.push_back(figure("Identified at 1 % false accepts", *it->atOnePercent));
  }
  if (const auto& it = metrics.verification) {
    sections.push_back(
        {"Verification",
         fill("{} genuine and {} impostor comparisons", {std::to_string(it->genuine), std::to_string(it->impostor)}),
         {figure("Equal error rate", it->eer), figure("Accepted at 1 % false accepts", it->atOnePercent)}});
  }
  if (const auto& it = metrics.sciRoc) {
    sections.push_back(
        {"The REN paper's SCI ROC",
         "Right against wrong answers for enrolled people; it says nothing of strangers",
         {{"Area under the curve", fixed(it->auc.value, 3), fixed(it->auc.low, 3) + " to " + fixed(it->auc.high, 3)},
          figure("Equal error rate", it->eer),
          figure("Sensitivity at up to 10 % false accepts", it->sensitivity)}});
  }
  return sections;
}

std::string textSummary(const Evaluation& evaluation) {
  std::string text = describeProtocol(evaluation) + "\n";
  for (const auto& [title, basis, figures] : sectionsOf(evaluation.metrics)) {
    text += fill("\n{}: {}\n", {title, basis});
    for (const auto& [name, value, interval, threshold] : figures) {
      const std::string range = "(" + interval + ")";
      text += fill("  {}{}{}\n",
                   {padded(name, 42), padded(value, 9), threshold.empty() ? range : padded(range, 18) + threshold});
    }
  }
  text += fill("\n{}\n", {kAboutIntervals});
  for (const std::string& notice : evaluation.notices) text += notice + "\n";
  return text;
}

}  // namespace sparseye
