#include <algorithm>

#include "reproduce/study.hpp"

namespace sparseye {
namespace {

struct Experiment {
  std::string_view name;
  Exhibits (*run)(const Study&);
};

constexpr auto kExperiments = std::to_array<Experiment>({
    {"ren-figure-2", renFigure2},
    {"ren-figure-3", renFigure3},
    {"ren-figure-4", renFigure4},
    {"ren-table-2", renTable2},
    {"tssr-table-1", tssrTable1},
    {"tssr-table-2", tssrTable2},
    {"tssr-table-3", tssrTable3},
    {"tssr-table-4", tssrTable4},
});

}  // namespace

std::vector<std::string> experimentNames() {
  std::vector<std::string> names;
  names.reserve(kExperiments.size());
  for (const Experiment& experiment : kExperiments) names.emplace_back(experiment.name);
  return names;
}

void validate(const ReproduceOptions& options) {
  validate(SplitOptions{.repeats = options.repeats.value_or(1), .seed = options.seed});
  checkOption(options.probes.value_or(1) >= 1, "probes", options.probes.value_or(1), "at least 1");
  for (const std::string& name : options.experiments) {
    if (std::ranges::count(kExperiments, name, &Experiment::name) == 0) {
      throw Error(ErrorCode::InvalidArgument, "there is no experiment \"" + name + "\"");
    }
  }
}

std::vector<Exhibit> reproduce(const ImageSet& measured, const ImageSet& shown, const ReproduceOptions& options,
                               const ReproduceHooks& hooks) {
  validate(options);
  Exhibits exhibits;
  for (const auto& [name, run] : kExperiments) {
    if (std::ranges::count(options.experiments, name) == 0) continue;
    ReproduceHooks named = hooks;
    named.onStage = [&](const std::string& stage) { hooks.onStage(std::string(name) + ": " + stage); };
    std::ranges::move(run({measured, shown, options, named}), std::back_inserter(exhibits));
  }
  return exhibits;
}

}  // namespace sparseye
