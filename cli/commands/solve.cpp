#include <map>
#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/npy.hpp"
#include "parallel.hpp"

namespace sparseye::cli {
namespace {

void printReport(const std::vector<Summary>& summaries) {
  std::map<StopReason, std::size_t> stops;
  for (const Summary& summary : summaries) ++stops[summary.stop];
  out() << "Solved " << counted(summaries.size(), "signal") << ": " << stops[StopReason::Converged] << " converged";
  if (const std::size_t count = stops[StopReason::Stalled]) out() << ", " << count << " could improve no further";
  if (const std::size_t count = stops[StopReason::IterationLimit]) out() << ", " << count << " ran out of iterations";
  out() << ". Largest gap " << std::ranges::max(summaries, {}, &Summary::gap).gap << ".\n";
}

void warnOfUnfinished(const std::vector<Summary>& summaries) {
  const auto count = std::ranges::count(summaries, StopReason::IterationLimit, &Summary::stop);
  if (count == 0) return;
  const auto first = std::ranges::find(summaries, StopReason::IterationLimit, &Summary::stop) - summaries.begin();
  printProblem(counted(static_cast<std::size_t>(count), "signal") + " did not converge, the first in column " +
               std::to_string(first) + "; raise --max-iterations or --tolerance");
}

}  // namespace

Status run(const SolveArguments& arguments) {
  const CoderOptions options = coderOptionsFromJson(arguments.options);
  validate(options);
  refuseToOverwrite(arguments.dictionary, arguments.codes);
  refuseToOverwrite(arguments.signals, arguments.codes);
  const Coder coder{Dictionary(readNpy(arguments.dictionary).values)};
  const Dictionary& dictionary = coder.dictionary();
  const NpyArray signals = readNpy(arguments.signals);
  if (signals.values.rows() != dictionary.dimension()) {
    throw std::runtime_error(arguments.dictionary + " has " + std::to_string(dictionary.dimension()) + " rows and " +
                             arguments.signals + " has " + std::to_string(signals.values.rows()) +
                             ", but they must match: atoms and signals are columns");
  }

  NpyArray codes{Matrix(dictionary.size(), signals.values.cols()), signals.oneDimensional};
  std::vector<Summary> summaries;
  ProgressLine progress("Solved", static_cast<std::size_t>(signals.values.cols()));
  // Small enough that a few slow signals still reach every thread.
  const Index count = signals.values.cols();
  const Index batch = std::clamp<Index>(count / static_cast<Index>(4 * arguments.threads), 1, Dictionary::kBatch);
  const auto solveBatch = [&](std::size_t index) {
    Index column = static_cast<Index>(index) * batch;
    std::vector<Summary> solved;
    for (const Signal& signal :
         dictionary.correlateAll(signals.values.middleCols(column, std::min(batch, count - column)))) {
      const CoderResult result = coder.solve(signal, options);
      codes.values.col(column++) = result.coefficients;
      solved.push_back(result.summary);
    }
    return solved;
  };
  forEachInOrder(static_cast<std::size_t>((count + batch - 1) / batch), arguments.threads, solveBatch,
                 [&](std::size_t /*index*/, std::future<std::vector<Summary>> solved) {
                   for (const Summary& summary : solved.get()) {
                     if (arguments.json) printJson(toJson(summary));
                     summaries.push_back(summary);
                     progress.advance();
                   }
                 });

  writeNpy(arguments.codes, codes);
  if (!arguments.json) printReport(summaries);
  warnOfUnfinished(summaries);
  return Status::Success;
}

}  // namespace sparseye::cli
