#include "sparseye/solvers/coder.hpp"

#include <algorithm>

#include "lazy.hpp"
#include "solvers/least_squares.hpp"
#include "sparseye/error.hpp"
#include "sparseye/solvers/ren.hpp"
#include "sparseye/solvers/tssr.hpp"
#include "stopwatch.hpp"

namespace sparseye {
namespace {

struct StoredBasis {
  Dictionary columns;
  Index nonZeros;
  double meanDiagonal;
};

struct Call {
  const Dictionary& dictionary;
  Lazy<StoredBasis>& basis;
  const Signal& signal;
  const CoderOptions& options;
  const CodeCallback& callback;
};

template <class Options>
Options withLimits(Options options, const CoderOptions& given) {
  options.tolerance = given.tolerance.value_or(options.tolerance);
  options.maxIterations = given.maxIterations.value_or(options.maxIterations);
  return options;
}

RenOptions renOptions(const CoderOptions& given) {
  const RenOptions base;
  return {.l1 = given.l1.value_or(base.l1),
          .l2 = given.l2.value_or(base.l2),
          .gamma = given.gamma.value_or(base.gamma),
          .rounds = given.rounds.value_or(base.rounds),
          .nonNegative = given.nonNegative.value_or(base.nonNegative),
          .inner = withLimits(ElasticNetOptions{.algorithm = given.algorithm.value_or(base.inner.algorithm)}, given)};
}

CosampOptions cosampOptions(const Call& call) {
  return withLimits(CosampOptions{.sparsity = call.options.sparsity.value_or(suggestSparsity(call.dictionary))},
                    call.options);
}

CoderResult runElasticNet(const Call& call, bool withRidge) {
  const RenOptions options = renOptions(call.options);
  const Index atoms = call.dictionary.size();
  const Penalty penalty{Vector::Constant(atoms, options.l1), Vector::Constant(atoms, withRidge ? options.l2 : 0),
                        options.nonNegative};
  return {solveElasticNet(call.dictionary, call.signal, penalty, options.inner, {}, call.callback)};
}

CoderResult runRen(const Call& call) {
  return {solveRen(call.dictionary, call.signal, renOptions(call.options), call.callback)};
}

CoderResult runCosamp(const Call& call) {
  return {solveCosamp(call.dictionary, call.signal, cosampOptions(call), call.callback)};
}

CoderResult runAlb(const Call& call) {
  const AlbOptions options{.alpha = call.options.alpha.value_or(AlbOptions{}.alpha)};
  return {solveAlb(call.dictionary, call.signal, withLimits(options, call.options), call.callback)};
}

CoderResult runTssr(const Call& call) {
  Stopwatch stopwatch;
  const StoredBasis& basis = call.basis.get([&] {
    const SparseMatrix matrix = buildBasis(call.dictionary).matrix;
    return StoredBasis{Dictionary(matrix), matrix.nonZeros(), matrix.diagonal().mean()};
  });
  const double setUp = stopwatch.lap();
  TwoStageCode code = solveTssr(call.dictionary, basis.columns, call.signal, cosampOptions(call), call.callback);
  return {std::move(code.second), FirstStage{std::move(code.first), basis.nonZeros, basis.meanDiagonal}, setUp,
          code.firstMilliseconds, code.secondMilliseconds};
}

struct Solver {
  std::string_view name;
  CoderResult (*run)(const Call&);
  std::array<std::string_view, 6> settings;  // Besides the limits and the refit, which all take.

  [[nodiscard]] bool uses(std::string_view setting) const { return std::ranges::count(settings, setting) > 0; }
};

constexpr auto kSolvers = std::to_array<Solver>({
    {"ren", runRen, {"l1", "l2", "gamma", "rounds", "nonNegative", "algorithm"}},
    {"tssr", runTssr, {"sparsity"}},
    {"lasso", [](const Call& call) { return runElasticNet(call, false); }, {"l1", "nonNegative", "algorithm"}},
    {"elastic-net",
     [](const Call& call) { return runElasticNet(call, true); },
     {"l1", "l2", "nonNegative", "algorithm"}},
    {"cosamp", runCosamp, {"sparsity"}},
    {"alb", runAlb, {"alpha"}},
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
}

const Solver& solverFor(const CoderOptions& options) {
  const auto solver = std::ranges::find(kSolvers, options.solver, &Solver::name);
  if (solver == kSolvers.end()) {
    std::string names;
    for (const Solver& known : kSolvers) names.append(names.empty() ? "" : ", ").append(known.name);
    throw Error(ErrorCode::InvalidArgument, "there is no solver \"" + options.solver + "\"; choose from " + names);
  }
  forEachSetting([&](std::string_view setting, auto member) {
    const bool saysNoRidge = setting == "l2" && options.l2 == 0;
    if (options.*member && !solver->uses(setting) && !saysNoRidge) {
      throw Error(ErrorCode::InvalidArgument, options.solver + " does not take the option " + std::string(setting));
    }
  });
  return *solver;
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
  static_cast<void>(Coder(Dictionary(Matrix::Ones(1, 1))).solve({Vector::Zero(1), 0}, options));
}

CoderOptions withDefaults(CoderOptions options, const CoderOptions& defaults) {
  const Solver& solver = solverFor(options);
  forEachSetting([&](std::string_view setting, auto member) {
    if (!(options.*member) && solver.uses(setting)) options.*member = defaults.*member;
  });
  return options;
}

struct Coder::State {
  Dictionary dictionary;
  Lazy<StoredBasis> basis;

  explicit State(Dictionary atoms) : dictionary(std::move(atoms)) {}
};

Coder::Coder(Dictionary dictionary) : state_(std::make_shared<State>(std::move(dictionary))) {}

const Dictionary& Coder::dictionary() const { return state_->dictionary; }

CoderResult Coder::solve(const Signal& signal, const CoderOptions& options, const CodeCallback& callback) const {
  Stopwatch stopwatch;
  CoderResult result = solverFor(options).run({dictionary(), state_->basis, signal, options, callback});
  if (options.refit) result.coefficients = fitOnSupport(dictionary(), signal, supportOf(result.coefficients));
  result.codingMilliseconds = stopwatch.lap() - result.setUpMilliseconds - result.stageTwoMilliseconds;
  return result;
}

}  // namespace sparseye
