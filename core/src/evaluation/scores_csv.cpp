#include <nlohmann/json.hpp>

#include "sparseye/evaluation/report.hpp"

namespace sparseye {
namespace {

// Without the byte-order mark, Excel misreads accents.
constexpr std::string_view kHeader =
    "\xEF\xBB\xBF"
    "fold,path,label,kind,answer,best,score,threshold,own_score,rank,tied,sci,refusal\r\n";

/// An apostrophe stops a spreadsheet from taking the text for a formula.
std::string text(std::string_view value) {
  std::string cell = value.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char c : value) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

/// With every digit, so that the metrics can be worked out again.
std::string number(std::optional<double> value) {
  return value.value_or(kNoScore) == kNoScore ? "" : nlohmann::ordered_json(*value).dump();
}

std::vector<std::string> cellsOf(const Evaluation& evaluation, const Trial& trial) {
  const Match* mate = trial.mate();
  const std::optional<Rank> rank = rankOf(trial);
  const auto refusal = evaluation.refusals.find(trial.image);
  const bool scored = !trial.refused();
  return {std::to_string(trial.fold + 1),
          text(evaluation.images[trial.image].name),
          text(evaluation.people[trial.person]),
          mate == nullptr ? "stranger" : "enrolled",
          trial.named ? text(evaluation.people[*trial.named]) : "",
          scored ? text(evaluation.people[trial.matches.front().person]) : "",
          scored ? number(trial.matches.front().score) : "",
          scored ? number(trial.threshold) : "",
          mate == nullptr ? "" : number(mate->score),
          rank ? std::to_string(rank->first) : "",
          rank ? std::to_string(rank->last - rank->first) : "",
          number(trial.sci),
          scored || refusal == evaluation.refusals.end() ? "" : text(refusal->second.reason)};
}

}  // namespace

std::string scoresCsv(const Evaluation& evaluation) {
  std::string csv(kHeader);
  for (const Trial& trial : evaluation.trials) {
    for (const std::string& cell : cellsOf(evaluation, trial)) csv.append(cell).append(",");
    csv.pop_back();
    csv += "\r\n";
  }
  return csv;
}

}  // namespace sparseye
