#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/sources.hpp"
#include "parallel.hpp"
#include "sparseye/evaluation/json.hpp"
#include "sparseye/evaluation/report.hpp"

namespace sparseye::cli {
namespace {

constexpr std::string_view kReportName = "report.html";
constexpr std::string_view kScoresName = "scores.csv";

std::vector<EvaluationImage> gatherImages(const EvaluateArguments& arguments) {
  std::vector<EvaluationImage> images;
  const auto add = [&](const std::vector<std::string>& sources, Role role) {
    for (const std::string& source : sources) {
      if (arguments.report) refuseToOverwrite(source, Path(*arguments.report) / kScoresName);
    }
    for (const ImageFile& file : findImages(sources)) {
      images.push_back({file.path.string(), file.label, role, [path = file.path] { return readImage(path); }});
    }
  };
  add(arguments.toSplit, Role::Split);
  add(arguments.gallery, Role::Enrolled);
  add(arguments.probes, Role::Probe);
  add(arguments.strangers, Role::Stranger);
  return images;
}

Evaluation evaluateOnThreads(std::vector<EvaluationImage> images, const EvaluateOptions& options, std::size_t threads) {
  std::optional<ProgressLine> line;
  const auto onProgress = [&](const EvaluationProgress& progress) {
    if (!line) line.emplace("Evaluating: step", progress.total);
    line->advance();
    return true;
  };
  return evaluate(std::move(images), options, {onThreads(threads), onProgress}).value();
}

}  // namespace

Status run(const EvaluateArguments& arguments) {
  Json given = arguments.options;
  if (!arguments.preset.empty()) given["preset"] = arguments.preset;
  const EvaluateOptions options = evaluateOptionsFromJson(given);
  std::vector<EvaluationImage> images = gatherImages(arguments);
  if (arguments.report) std::filesystem::create_directories(*arguments.report);  // Fail before the long run.
  const Evaluation evaluation = evaluateOnThreads(std::move(images), options, arguments.threads);

  bool allRead = true;
  for (const auto& [index, refusal] : evaluation.refusals) {
    printProblem(evaluation.images[index].name + ": " + refusal.reason);
    allRead = allRead && wasRead(refusal.code);
  }
  if (arguments.json) {
    printJson(toJson(evaluation));
  } else {
    out() << textSummary(evaluation);
  }
  if (arguments.report) {
    const Path report = Path(*arguments.report) / kReportName;
    const Path scores = Path(*arguments.report) / kScoresName;
    writeFile(report, htmlReport(evaluation));
    writeFile(scores, scoresCsv(evaluation));
    if (!arguments.json) out() << "Wrote " << report.string() << " and " << scores.string() << ".\n";
  }
  return successIf(allRead);
}

}  // namespace sparseye::cli
