// The TSSR paper's Tables 1 to 4 and Figure 2.
#include <algorithm>

#include "reproduce/contest.hpp"
#include "sparseye/evaluation/html.hpp"

namespace sparseye {
namespace {

using html::fill;
using html::fixed;
using Row = std::vector<Exhibit::Cell>;

/// The paper's accuracy in per cent, and its time in milliseconds.
struct Printed {
  const char* accuracy = "";
  const char* time = "";
};

constexpr const char* kAboutTimes =
    "Times are median milliseconds in the solver. Set-up is paid once a gallery, and the last column shares it among "
    "that gallery's probes. The paper's times are MATLAB's on another machine, so compare only their ratios.";

Exhibit::Table timeTable(const std::string& caption) {
  return {caption, {"Method", "Set-up", "Stage one", "Stage two", "Total", "With set-up"}};
}

Row timeRow(const std::string& name, const Outcome& outcome, const Printed& printed) {
  return {{name},
          {fixed(outcome.setUp, 1)},
          {fixed(outcome.stageOne, 3)},
          {outcome.stageTwo > 0 ? fixed(outcome.stageTwo, 3) : kUnmeasured},
          {fixed(outcome.total, 3), printed.time},
          {fixed(outcome.totalAndSetUp, 3)}};
}

Exhibit::Cell accuracyCell(const Outcome& outcome, const Printed& printed = {}) {
  return {fixed(100 * outcome.accuracy, 2), printed.accuracy};
}

std::string aboutBasis(const Outcome& tssr) {
  return fill("The diagonal of Ω has a mean of {} in the first split. At 1, Ω is the identity and TSSR is CoSaMP.",
              {fixed(tssr.basisDiagonal.value_or(0), 3)});
}

int probesOf(const Study& study, int wanted, int left) {
  return std::min({wanted, left, study.options.probes.value_or(left)});
}

constexpr std::array kSolverNames{"TSSR", "Homotopy", "CoSaMP", "L1-Magic", "ALB", "FISTA"};

struct Case {
  int enrolled = 0;
  int probes = 0;
  std::array<Printed, kSolverNames.size()> printed;
};

Exhibits compareSolvers(const Study& study, const std::string& title, const std::string& papersSet, Size size,
                        const std::array<Case, 3>& cases) {
  // With fewer atoms than pixels no code fits exactly, so ALB would never stop by itself.
  const std::vector<CoderOptions> methods{{.solver = "tssr"},
                                          {.solver = "homotopy"},
                                          {.solver = "cosamp"},
                                          {.solver = "interior-point", .tolerance = 1e-3},
                                          {.solver = "alb", .maxIterations = 3000},
                                          {.solver = "fista", .maxIterations = 500}};
  const Contest contest(study, size);
  Exhibit::Table accuracy{"Accuracy (%)", {"Method"}};
  Exhibit::Table totals{"Time for each probe (ms)", {"Method"}};
  Exhibit::Table stages = timeTable("Where TSSR's time goes (ms)");
  for (const char* name : kSolverNames) accuracy.rows.push_back({{name}});
  totals.rows = accuracy.rows;
  std::string basis;
  for (const auto& [wanted, wantedProbes, printed] : cases) {
    const int enrolled = std::max(1, std::min(wanted, contest.depth() - 1));
    const int probes = probesOf(study, wantedProbes, contest.depth() - enrolled);
    const std::vector<Outcome> outcomes = contest.run(methods, enrolled, probes);
    const std::string ours = fill("{}-{}", {std::to_string(enrolled), std::to_string(probes)});
    const std::string theirs = fill("{}-{}", {std::to_string(wanted), std::to_string(wantedProbes)});
    accuracy.columns.push_back(ours == theirs ? ours : fill("{} ({})", {ours, theirs}));
    for (std::size_t i = 0; i < methods.size(); ++i) {
      accuracy.rows[i].push_back(accuracyCell(outcomes[i], printed.at(i)));
      totals.rows[i].push_back({fixed(outcomes[i].total, 3), printed.at(i).time});
    }
    stages.rows.push_back(timeRow("TSSR, " + ours, outcomes.front(), printed.front()));
    basis = aboutBasis(outcomes.front());
  }
  totals.columns = accuracy.columns;
  return {{title,
           {fill("{}. A column gives each person's enrolled images and probes. The paper's figures are for {}.",
                 {contest.description(), papersSet}),
            basis, kAboutTimes},
           {accuracy, totals, stages}}};
}

constexpr int kComponents = 132;
constexpr Size kYaleSize{32, 32};
constexpr std::array kSparsities{5, 10, 13, 18, 20};

struct SparsityRow {
  const char* name;
  const char* solver;
  std::array<Printed, kSparsities.size()> printed;
};

// TSSR runs first and so pays for the Gram rows, which Ω needs in full.
constexpr auto kSparsityRows = std::to_array<SparsityRow>({
    {"TSSR", "tssr", {{{"94.19", "14"}, {"93.20", "15"}, {"94.36", "14"}, {"93.53", "15"}, {"92.78", "14"}}}},
    {"FSR", "fsr", {{{"83.15", "11"}, {"90.79", "163"}, {"93.36", "432"}, {"92.61", "755"}, {"91.95", "837"}}}},
    {"FSRM", "fsrm", {{{"90.87", "49"}, {"91.20", "52"}, {"93.03", "52"}, {"90.62", "54"}, {"90.71", "53"}}}},
    {"CoSaMP", "cosamp", {}},
});

Exhibit::Table otherSolvers(const Contest& contest, int enrolled, int probes) {
  const std::vector<CoderOptions> methods{
      {.solver = "ren"}, {.solver = "lasso"}, {.solver = "omp"}, {.solver = "ridge"}, {.solver = "nearest"}};
  const std::vector<Outcome> reduced = contest.run(methods, enrolled, probes, kComponents);
  const std::vector<Outcome> whole = contest.run(methods, enrolled, probes);
  Exhibit::Table table{"Other solvers on the same splits: accuracy (%)", {"Solver", "132 components", "All pixels"}};
  for (std::size_t i = 0; i < methods.size(); ++i) {
    table.rows.push_back({{methods[i].solver}, accuracyCell(reduced[i]), accuracyCell(whole[i])});
  }
  return table;
}

}  // namespace

// clang-format off
Exhibits tssrTable1(const Study& study) {
  return compareSolvers(study, "TSSR Table 1: the PIE protocol", "PIE", {32, 32}, {{
    {1, 30, {{{"73.09", "0.4"}, {"66.23", "2"}, {"72.65", "4"}, {"75.69", "5"}, {"74.85", "91"}, {"75.10", "93"}}}},
    {3, 30, {{{"90.69", "0.6"}, {"86.37", "5"}, {"89.56", "7"}, {"94.36", "19"}, {"92.60", "148"}, {"92.45", "198"}}}},
    {6, 30, {{{"92.25", "1"}, {"91.27", "8"}, {"93.09", "9"}, {"95.49", "140"}, {"93.58", "240"}, {"94.80", "424"}}}},
  }});
}

Exhibits tssrTable2(const Study& study) {
  return compareSolvers(study, "TSSR Table 2: the AR protocol", "AR", {40, 55}, {{
    {1, 13, {{{"70.31", "0.8"}, {"73.85", "44"}, {"71.92", "23"}, {"69.31", "11"}, {"71.15", "583"}, {"75.46", "565"}}}},
    {3, 11, {{{"80.64", "1"}, {"88.36", "32"}, {"89.55", "41"}, {"90.91", "304"}, {"86.91", "1577"}, {"93.00", "2333"}}}},
    {7, 7, {{{"97.00", "5"}, {"96.00", "5.2"}, {"97.29", "83"}, {"98.71", "68"}, {"99.14", "3231"}, {"99.57", "5825"}}}},
  }});
}

Exhibits tssrTable3(const Study& study) {
  return compareSolvers(study, "TSSR Table 3: the PolyU protocol", "PolyU", {39, 29}, {{
    {1, 10, {{{"85.4", "2"}, {"84.0", "2"}, {"86.6", "5"}, {"86.8", "5"}, {"85.8", "74"}, {"84.8", "73"}}}},
    {3, 10, {{{"98.6", "0.6"}, {"97.0", "2"}, {"98.4", "4"}, {"98.2", "27"}, {"98.8", "120"}, {"98.0", "169"}}}},
    {6, 10, {{{"99.0", "1"}, {"98.8", "5"}, {"99.2", "6"}, {"98.4", "197"}, {"99.0", "205"}, {"99.0", "317"}}}},
  }});
}
// clang-format on

Exhibits tssrTable4(const Study& study) {
  const Contest contest(study, kYaleSize);
  const int enrolled = std::max(1, contest.depth() / 2);
  const int probes = probesOf(study, contest.depth(), contest.depth() - enrolled);
  std::vector<CoderOptions> methods;
  for (const SparsityRow& row : kSparsityRows) {
    for (const int sparsity : kSparsities) methods.push_back({.solver = row.solver, .sparsity = sparsity});
  }
  std::vector<Outcome> outcomes = contest.run(methods, enrolled, probes, kComponents);
  // Ω does not depend on K, so only the first run built it, but each would have had to.
  for (Outcome& tssr : std::span(outcomes).subspan(1, kSparsities.size() - 1)) {
    tssr.setUp = outcomes.front().setUp;
    tssr.totalAndSetUp = tssr.total + outcomes.front().totalAndSetUp - outcomes.front().total;
  }

  Exhibit::Table accuracy{"Accuracy (%)", {"Method"}};
  for (const int sparsity : kSparsities) accuracy.columns.push_back("K = " + std::to_string(sparsity));
  Exhibit::Table times = timeTable("Time (ms)");
  Plot ours{"Accuracy, measured here", {"Sparsity K"}, {.title = "Accuracy", .percent = true}};
  Plot theirs{"Accuracy in the paper, on Yale B", ours.x, ours.y};
  Plot speed{"Time for each probe, without set-up", ours.x, {.title = "Milliseconds", .low = 0}};
  auto outcome = outcomes.begin();
  for (const auto& [name, solver, printed] : kSparsityRows) {
    accuracy.rows.push_back({{name}});
    const bool inPaper = *printed.front().accuracy != '\0';
    // As a line, CoSaMP would hide TSSR.
    for (Plot* plot : {&ours, &speed}) plot->series.push_back({name, {}, inPaper ? Mark::Line : Mark::Dots});
    if (inPaper) theirs.series.push_back({name});
    for (std::size_t k = 0; k < kSparsities.size(); ++k, ++outcome) {
      const auto sparsity = static_cast<double>(kSparsities.at(k));
      accuracy.rows.back().push_back(accuracyCell(*outcome, printed.at(k)));
      times.rows.push_back(timeRow(fill("{}, {}", {name, accuracy.columns[k + 1]}), *outcome, printed.at(k)));
      ours.series.back().points.push_back({sparsity, outcome->accuracy});
      speed.series.back().points.push_back({sparsity, outcome->total});
      if (inPaper) theirs.series.back().points.push_back({sparsity, std::stod(printed.at(k).accuracy) / 100});
    }
  }
  return {{"TSSR Table 4: two-stage methods by sparsity",
           {fill("{}. Each person has {} images enrolled and up to {} probes, on at most 132 principal components of "
                 "the gallery. The paper's figures are for Yale B. CoSaMP is added because it is TSSR's stage one.",
                 {contest.description(), std::to_string(enrolled), std::to_string(probes)}),
            aboutBasis(outcomes.front()), kAboutTimes},
           {accuracy, times, otherSolvers(contest, enrolled, probes)}},
          {.title = "TSSR Figure 2: choosing the sparsity", .plots = {ours, theirs, speed}}};
}

}  // namespace sparseye
