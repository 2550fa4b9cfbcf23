#include "commands/reproduce.hpp"

#include <fstream>
#include <iostream>
#include <set>

#include "console.hpp"
#include "io/data_sets.hpp"
#include "io/sources.hpp"
#include "parallel.hpp"

namespace sparseye::cli {
namespace {

/// Fails before the long run, and leaves an earlier report as it is until the new one is ready.
void checkWritable(const Path& report) {
  const std::string extension = lowerCase(report.extension().string());
  if (extension != ".html" && extension != ".htm") {
    throw Error(ErrorCode::InvalidArgument, "the report is one web page, so its name must end in .html");
  }
  std::filesystem::create_directories(std::filesystem::absolute(report).parent_path());
  const bool existed = std::filesystem::exists(report);
  checkSystemCall(std::ofstream(report, std::ios::app).good(), "cannot write the file");
  if (!existed) std::filesystem::remove(report);
}

}  // namespace

Status run(const ReproduceArguments& arguments) {
  const DataSet samples = shippedSamples();
  const DataSet set = arguments.source ? findDataSet(*arguments.source) : samples;
  ReproduceOptions options = arguments.options;
  if (options.experiments.empty()) options.experiments = set.experiments;
  if (options.experiments.empty()) {
    throw std::runtime_error(*arguments.source +
                             ": its files are not named as in UBIRIS.v2, UBIPr, CroppedYale, AR, PIE, PolyU or ORL; to "
                             "use one subfolder per person, choose the experiments with --only");
  }
  validate(options);
  about(arguments.report, [&] { checkWritable(arguments.report); });

  bool allRead = true;
  std::set<std::string> refused;
  ReproduceHooks hooks;
  hooks.parallelFor = [&](std::size_t count, const std::function<void(std::size_t)>& work) {
    ProgressLine line("Step", count);
    forEachInOrder(count, arguments.threads, work, [&](std::size_t /*index*/, std::future<void> done) {
      done.get();
      line.advance();
    });
  };
  hooks.onStage = [](const std::string& stage) { std::cerr << stage << '\n'; };
  hooks.onRefusal = [&](const std::string& name, const Refusal& refusal) {
    if (refused.insert(name).second) printProblem(name + ": left out: " + refusal.reason);
    allRead = allRead && wasRead(refusal.code);
  };

  const std::vector<Exhibit> exhibits = reproduce(set.images, samples.images, options, hooks);
  out() << textSummary(exhibits);
  writeFile(arguments.report, htmlReport(exhibits));
  out() << "Wrote " << arguments.report << ".\n";
  return successIf(allRead);
}

}  // namespace sparseye::cli
