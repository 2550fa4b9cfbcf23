#include "sparseye/solvers/coder.hpp"

#include <algorithm>
#include <utility>

#include "solvers/least_squares.hpp"
#include "solvers/runners.hpp"
#include "sparseye/error.hpp"
#include "sparseye/solvers/cosamp.hpp"
#include "sparseye/solvers/error_term.hpp"
#include "sparseye/solvers/screening.hpp"
#include "stopwatch.hpp"

namespace sparseye {
namespace {

struct Solver {
  std::string_view name;
  std::array<std::string_view, 6> settings;  // Besides the limits, the refit, the screen and the error term.
  Runner* run = nullptr;
  Scheme* scheme = nullptr;  // In place of `run`, for a weighted elastic net.
  Algorithm algorithm = ElasticNetOptions{}.algorithm;
  bool twoStage = false;

  [[nodiscard]] bool uses(std::string_view setting) const { return std::ranges::count(settings, setting) > 0; }
};

constexpr Solver lassoBy(std::string_view name, Algorithm algorithm) {
  return {name, {"l1", "nonNegative"}, nullptr, lassoFrom, algorithm};
}

Stages stagesOf(const CoderOptions& options);

constexpr auto kSolvers = std::to_array<Solver>({
    {"ren", {"l1", "l2", "gamma", "rounds", "nonNegative", "algorithm"}, nullptr, renFrom},
    {.name = "tssr",
     .settings = {"firstStage", "secondStage", "basis"},
     .run =
         [](const Call& call) {
           // Both stages take the dictionary's K: one suggested by Ω's shape would throw away part of z.
           return runTssr(call, stagesOf(withDefaults(call.options, {.sparsity = suggestSparsity(call.dictionary)})));
         },
     .twoStage = true},
    {"lasso", {"l1", "nonNegative", "algorithm"}, nullptr, lassoFrom},
    {"elastic-net", {"l1", "l2", "nonNegative", "algorithm"}, nullptr, elasticNetFrom},
    {"adaptive-net", {"l1", "l2", "power", "nonNegative", "algorithm"}, nullptr, adaptiveNetFrom},
    {"doubly-adaptive-net", {"l1", "l2", "power", "nonNegative", "algorithm"}, nullptr, doublyAdaptiveNetFrom},
    lassoBy("homotopy", Algorithm::Homotopy),
    lassoBy("ista", Algorithm::Ista),
    lassoBy("fista", Algorithm::Fista),
    lassoBy("interior-point", Algorithm::InteriorPoint),
    {"omp", {"sparsity"}, runOmp},
    {"cosamp", {"sparsity"}, runCosamp},
    {"iht", {"sparsity"}, runIht},
    {"gisa", {"l1", "power"}, runGisa},
    {"bregman", {"alpha"}, runBregman},
    {"alb", {"alpha"}, runAlb},
    {.name = "fsr", .settings = {"sparsity", "prototypes", "l1", "algorithm"}, .run = runFsr, .twoStage = true},
    {.name = "fsrm", .settings = {"sparsity", "l1", "algorithm"}, .run = runFsrm, .twoStage = true},
    {"ridge", {"l2"}, runRidge},
    {"nearest", {}, runNearest},
});

template <class Visit>
void forEachSetting(const Visit& visit) {
  visit("l1", &CoderOptions::l1);
  visit("l2", &CoderOptions::l2);
  visit("gamma", &CoderOptions::gamma);
  visit("rounds", &CoderOptions::rounds);
  visit("nonNegative", &CoderOptions::nonNegative);
  visit("algorithm", &CoderOptions::algorithm);
  visit("sparsity", &CoderOptions::sparsity);
  visit("alpha", &CoderOptions::alpha);
  visit("power", &CoderOptions::power);
  visit("prototypes", &CoderOptions::prototypes);
  visit("firstStage", &CoderOptions::firstStage);
  visit("secondStage", &CoderOptions::secondStage);
  visit("basis", &CoderOptions::basis);
}

const Solver& solverCalled(const std::string& name) {
  const auto solver = std::ranges::find(kSolvers, name, &Solver::name);
  if (solver != kSolvers.end()) return *solver;
  std::string names;
  for (const Solver& known : kSolvers) names.append(names.empty() ? "" : ", ").append(known.name);
  throw Error(ErrorCode::InvalidArgument, "there is no solver \"" + name + "\"; choose from " + names);
}

// For z, x and Ω.
std::array<std::string, 3> stageNames(const CoderOptions& options) {
  return {options.firstStage.value_or("cosamp"), options.secondStage.value_or("cosamp"), options.basis.value_or("alb")};
}

// TSSR takes whatever its stages take.
bool takes(const CoderOptions& options, std::string_view setting) {
  const Solver& solver = solverCalled(options.solver);
  const auto stageUses = [&](const std::string& stage) { return solverCalled(stage).uses(setting); };
  return solver.uses(setting) || (solver.uses("basis") && std::ranges::any_of(stageNames(options), stageUses));
}

// Ω is built once, under limits of its own.
Stages stagesOf(const CoderOptions& options) {
  const auto stage = [&](const std::string& name, bool limited) {
    if (solverCalled(name).twoStage) {
      throw Error(ErrorCode::InvalidArgument, name + " has two stages itself, so it cannot be a stage of tssr");
    }
    if (!limited) return withDefaults({.solver = name}, options);
    return withDefaults({.solver = name, .tolerance = options.tolerance, .maxIterations = options.maxIterations},
                        options);
  };
  const auto [first, second, basis] = stageNames(options);
  return {stage(first, true), stage(second, true), stage(basis, false)};
}

const Solver& solverFor(const CoderOptions& options) {
  forEachSetting([&](std::string_view setting, auto member) {
    const bool saysNoRidge = setting == "l2" && options.l2 == 0;
    if (options.*member && !takes(options, setting) && !saysNoRidge) {
      throw Error(ErrorCode::InvalidArgument, options.solver + " does not take the option " + std::string(setting));
    }
  });
  return solverCalled(options.solver);
}

CoderResult run(const Call& call) {
  const Solver& solver = solverFor(call.options);
  if (solver.run != nullptr) return solver.run(call);
  return {solveReweighted(call.dictionary, call.signal, solver.scheme(call.dictionary, call.options),
                          elasticNetOptions(call.options, solver.algorithm), call.callback)};
}

// Only the first `candidates` atoms can be screened out.
CoderResult runScreened(const Coder& coder, const Signal& signal, CoderOptions options, const CodeCallback& callback,
                        Index candidates) {
  const std::optional<int> count = std::exchange(options.screen, std::nullopt);
  if (!count) return coder.solve(signal, options, callback);
  const std::vector<Index> kept = screenAtoms(coder.dictionary(), signal, *count, candidates);
  const Subproblem part(coder.dictionary(), signal, kept);
  return widened(Coder(part.dictionary()).solve(part.signal(), options, part.widening(callback)), kept,
                 coder.dictionary().size());
}

CoderResult runWithErrorTerm(Prepared& prepared, const Signal& signal, CoderOptions options,
                             const CodeCallback& callback) {
  const Signal extended = withErrorAtoms(signal);
  if (options.nonNegative.value_or(false)) {
    throw Error(ErrorCode::InvalidArgument, "errorTerm cannot go with nonNegative, since an error has either sign");
  }
  options.errorTerm = false;
  const Index atoms = prepared.dictionary.size();
  const Coder& coder = prepared.withErrorAtoms.get([&] { return Coder(withErrorAtoms(prepared.dictionary)); });
  const auto watch = [&](const Progress& progress, const Vector& x) { return callback(progress, x.head(atoms)); };
  CoderResult result = runScreened(coder, extended, options, callback ? CodeCallback(watch) : CodeCallback(), atoms);
  result.error = result.coefficients.tail(prepared.dictionary.dimension());
  result.coefficients.conservativeResize(atoms);
  if (auto& first = result.firstStage) first->code.coefficients.conservativeResize(atoms);
  return result;
}

}  // namespace

std::vector<std::string> solverNames() {
  std::vector<std::string> names;
  names.reserve(kSolvers.size());
  for (const Solver& solver : kSolvers) names.emplace_back(solver.name);
  return names;
}

// Each solver checks its own options, so the smallest problem brings out every complaint.
void validate(const CoderOptions& options) {
  const Dictionary smallest(Matrix::Ones(1, 1));
  static_cast<void>(Coder(smallest).solve(smallest.correlate(Vector::Zero(1)), options));
}

CoderOptions withDefaults(CoderOptions options, const CoderOptions& defaults) {
  solverFor(options);
  forEachSetting([&](std::string_view setting, auto member) {
    if (!(options.*member) && defaults.*member && takes(options, setting)) options.*member = defaults.*member;
  });
  return options;
}

Penalty lastPenalty(const Dictionary& dictionary, const Signal& signal, const CoderOptions& options) {
  const Solver& solver = solverFor(options);
  if (solver.scheme == nullptr || options.screen || options.errorTerm) {
    throw Error(ErrorCode::InvalidArgument,
                "this needs the lasso, an elastic net or ren as its solver, without screen or errorTerm");
  }
  return lastPenalty(dictionary, signal, solver.scheme(dictionary, options),
                     elasticNetOptions(options, solver.algorithm));
}

Coder::Coder(Dictionary dictionary) : prepared_(std::make_shared<Prepared>(std::move(dictionary))) {}

const Dictionary& Coder::dictionary() const { return prepared_->dictionary; }

CoderResult Coder::solve(const Signal& signal, const CoderOptions& options, const CodeCallback& callback) const {
  Stopwatch stopwatch;
  CoderResult result;
  if (options.errorTerm) {
    result = runWithErrorTerm(*prepared_, signal, options, callback);
  } else if (options.screen) {
    result = runScreened(*this, signal, options, callback, dictionary().size());
  } else {
    result = run({*this, *prepared_, dictionary(), signal, options, callback});
    if (options.refit) result.coefficients = fitOnSupport(dictionary(), signal, supportOf(result.coefficients));
  }
  result.codingMilliseconds = stopwatch.lap() - result.setUpMilliseconds - result.stageTwoMilliseconds;
  return result;
}

}  // namespace sparseye
