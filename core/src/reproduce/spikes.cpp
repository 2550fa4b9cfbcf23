// The REN paper's Figure 2.
#include "reproduce/random_problem.hpp"
#include "reproduce/study.hpp"
#include "solvers/least_squares.hpp"
#include "sparseye/evaluation/html.hpp"
#include "sparseye/wording.hpp"

namespace sparseye {
namespace {

constexpr Index kLength = 4096;
constexpr Index kMeasurements = 1024;
constexpr Index kSpikes = 160;
constexpr double kNoise = 0.01;
constexpr std::array kRidgeShares{1.0, 0.1};  // τ₂ / τ₁, which decides how the adaptive nets do.
constexpr int kSeeds = 10;
constexpr Index kEntriesDrawn = 512;
constexpr double kErrorUnit = 1e-5;

struct Model {
  const char* name;
  const char* solver;
  const char* paper;  // From the figure's caption. The text swaps the two adaptive nets.
};

constexpr auto kModels = std::to_array<Model>({
    {"REN", "ren", "4.499"},
    {"Adaptive net, Eq. 4", "adaptive-net", "5.194"},
    {"Adaptive net, Eq. 5", "doubly-adaptive-net", "4.791"},
    {"Lasso", "lasso", "14.45"},
});

struct Recovery {
  Vector truth;
  std::vector<Vector> plain;     // By model.
  std::vector<Vector> refitted;  // By model, and last on the true support.

  [[nodiscard]] double error(const Vector& code) const { return (code - truth).squaredNorm() / kLength / kErrorUnit; }
};

/// One for each of kRidgeShares.
std::vector<Recovery> recover(int seed) {
  Draws draws(seed);
  const Matrix atoms = orthonormalRows(gaussian(kMeasurements, kLength, draws));
  const Vector truth = randomSpikes(kLength, kSpikes, draws);

  const Dictionary dictionary(atoms);
  const Coder coder(dictionary);
  const Signal signal = dictionary.correlate(atoms * truth + kNoise * gaussian(kMeasurements, 1, draws));
  const double tau = kSpikePenaltyShare * signal.correlations.lpNorm<Eigen::Infinity>();
  std::vector<Recovery> recoveries;
  for (const double share : kRidgeShares) {
    Recovery& recovery = recoveries.emplace_back(Recovery{truth});
    for (const Model& model : kModels) {
      const CoderOptions options = withDefaults({.solver = model.solver}, {.l1 = tau, .l2 = share * tau});
      const Vector& code = recovery.plain.emplace_back(coder.solve(signal, options).coefficients);
      recovery.refitted.push_back(fitOnSupport(dictionary, signal, supportOf(code)));
    }
    recovery.refitted.push_back(fitOnSupport(dictionary, signal, supportOf(truth)));
  }
  return recoveries;
}

Plot stems(const std::string& title, const Vector& code) {
  Series line{.points = {{0, 0}}};
  for (const Index entry : supportOf(code.head(kEntriesDrawn))) {
    const auto x = static_cast<double>(entry);
    line.points.insert(line.points.end(), {{x, 0}, {x, code[entry]}, {x, 0}});
  }
  line.points.push_back({kEntriesDrawn, 0});
  return {title, {.title = "Entry", .high = kEntriesDrawn}, {.title = "Value", .low = -1.2, .high = 1.2}, {line}};
}

/// Adds a table of the errors, and a plot of them by seed.
void addErrors(Exhibit& exhibit, std::span<const Recovery> runs, const std::string& setting, int firstSeed) {
  Exhibit::Table table{
      "Mean squared error in units of 1e-5, over " + counted(runs.size(), "seed") + ", with " + setting,
      {"Model", "Refitted", "Least", "Most", "Seeds below the lasso", "Not refitted", "Non-zeros"}};
  Plot plot{"Refitted error, " + setting, {"Seed"}, {"Mean squared error (1e-5)", Scale::Logarithmic}};
  const auto count = static_cast<double>(runs.size());
  for (std::size_t model = 0; model <= kModels.size(); ++model) {
    const bool isOracle = model == kModels.size();
    const std::string name = isOracle ? "The true support" : kModels.at(model).name;
    Series& series = plot.series.emplace_back(Series{.name = name, .mark = count > 1 ? Mark::Line : Mark::Dots});
    Vector errors(runs.size());
    double plain = 0;
    double nonZeros = 0;
    int wins = 0;
    for (Index i = 0; i < errors.size(); ++i) {
      const Recovery& run = runs[i];
      errors[i] = run.error(run.refitted[model]);
      series.points.push_back({static_cast<double>(firstSeed + i), errors[i]});
      wins += errors[i] < run.error(run.refitted[kModels.size() - 1]) ? 1 : 0;
      nonZeros += static_cast<double>(supportOf(run.refitted[model]).size());
      if (!isOracle) plain += run.error(run.plain[model]);
    }
    table.rows.push_back({{name},
                          {html::fixed(errors.mean(), 2), isOracle ? "" : kModels.at(model).paper},
                          {html::fixed(errors.minCoeff(), 2)},
                          {html::fixed(errors.maxCoeff(), 2)},
                          {std::to_string(wins)},
                          {isOracle ? kUnmeasured : html::fixed(plain / count, 0)},
                          {html::fixed(nonZeros / count, 0)}});
  }
  exhibit.tables.push_back(std::move(table));
  exhibit.plots.push_back(std::move(plot));
}

}  // namespace

Exhibits renFigure2(const Study& study) {
  const auto seeds = static_cast<std::size_t>(study.options.repeats.value_or(kSeeds));
  study.hooks.onStage("Recovering " + counted(seeds, "signal"));
  std::vector runs(kRidgeShares.size(), std::vector<Recovery>(seeds));
  study.hooks.parallelFor(seeds, [&](std::size_t i) {
    const std::vector<Recovery> recoveries = recover(study.options.seed + static_cast<int>(i));
    for (std::size_t share = 0; share < runs.size(); ++share) runs[share][i] = recoveries[share];
  });

  Exhibit exhibit{
      "REN Figure 2: recovering spikes",
      {"160 spikes of ±1 among 4,096 entries, from 1,024 orthonormal Gaussian measurements with noise of σ = 0.01. "
       "Every model has τ₁ = 0.1·max|Aᵀy|. The refit is least squares on the entries that a model found. The paper "
       "gives neither τ nor a refit. The spikes drawn are the first seed's first 512 entries, with the smaller τ₂."}};
  const Recovery& drawn = runs.back().front();
  exhibit.plots.push_back(stems("The signal", drawn.truth));
  for (std::size_t model = 0; model < kModels.size(); ++model) {
    exhibit.plots.push_back(stems(std::string(kModels.at(model).name) + ", not refitted", drawn.plain[model]));
  }
  for (std::size_t share = 0; share < runs.size(); ++share) {
    addErrors(exhibit, runs[share], "τ₂ = " + html::fixed(kRidgeShares.at(share), 1) + " τ₁", study.options.seed);
  }
  return {exhibit};
}

}  // namespace sparseye
