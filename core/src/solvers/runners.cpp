#include "solvers/runners.hpp"

#include <algorithm>

#include "sparseye/solvers/adaptive_net.hpp"
#include "sparseye/solvers/screening.hpp"
#include "sparseye/solvers/thresholding.hpp"
#include "stopwatch.hpp"

namespace sparseye {
namespace {

constexpr Index kMostAtomsForWholeBasis = 2500;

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
          .nonNegative = given.nonNegative.value_or(base.nonNegative)};
}

Reweighting oneRound(const Dictionary& dictionary, const CoderOptions& given, bool withRidge) {
  const RenOptions options = renOptions(given);
  const Index atoms = dictionary.size();
  return {
      {Vector::Constant(atoms, options.l1), Vector::Constant(atoms, withRidge ? options.l2 : 0), options.nonNegative}};
}

Reweighting adaptive(const Dictionary& dictionary, const CoderOptions& given, bool weightedRidge) {
  const RenOptions options = renOptions(given);
  const double power = given.power.value_or(AdaptiveNetOptions{}.power);
  return adaptiveNetScheme(dictionary, {options.l1, options.l2, power, weightedRidge, options.nonNegative});
}

int sparsityOf(const Call& call) { return call.options.sparsity.value_or(suggestSparsity(call.dictionary)); }

template <class Options>
Options greedyOptions(const Call& call) {
  return withLimits(Options{.sparsity = sparsityOf(call)}, call.options);
}

AlbOptions bregmanOptions(AlbOptions options, const CoderOptions& given, bool accelerated) {
  options.alpha = given.alpha.value_or(options.alpha);
  options.accelerated = accelerated;
  return withLimits(options, given);
}

FsrOptions fsrOptions(const CoderOptions& given) {
  return {renOptions(given).l1, elasticNetOptions(given, FsrOptions{}.inner.algorithm)};
}

BoundSolver boundTo(const Coder& coder, const CoderOptions& options) {
  return [&](const Signal& signal, const CodeCallback& callback) -> Code {
    CoderResult result = coder.solve(signal, options, callback);
    return {std::move(result.coefficients), result.summary};
  };
}

// Only the Bregman methods keep their minimiser under preconditioning.
StoredBasis storedBasis(const Coder& coder, const CoderOptions& options,
                        const std::optional<std::vector<Index>>& columns = {}) {
  const bool accelerated = options.solver == "alb";
  const SparseMatrix matrix =
      accelerated || options.solver == "bregman"
          ? buildBasis(coder.dictionary(),
                       {.alb = bregmanOptions(BasisOptions{}.alb, options, accelerated), .columns = columns})
                .matrix
          : buildBasisWith(boundTo(coder, options), coder.dictionary(), {}, columns).matrix;
  const Index built = columns ? std::max<Index>(std::ssize(*columns), 1) : matrix.cols();
  return {Coder(Dictionary(matrix)), matrix.nonZeros(), matrix.diagonal().sum() / static_cast<double>(built)};
}

CoderResult resultOf(TwoStageCode code, double setUp, std::optional<FirstStage> firstStage = {}) {
  return {std::move(code.second), std::move(firstStage), setUp, code.firstMilliseconds, code.secondMilliseconds};
}

// A large dictionary's Ω would take minutes. Stage two then gets only the columns of z's own atoms, each coded over
// those and the atoms most like the signal: twice as many as could be independent, up to a limit.
CoderResult runTssrNearby(const Call& call, const Stages& stages) {
  constexpr Index kMostNeighbours = 256;
  Stopwatch stopwatch;
  Code first = boundTo(call.coder, stages.first)(call.signal, call.callback);
  const double firstMilliseconds = stopwatch.lap();

  const auto neighbours = static_cast<int>(std::min(2 * call.dictionary.dimension(), kMostNeighbours));
  std::vector<Index> atoms;
  std::ranges::set_union(supportOf(first.coefficients),
                         screenAtoms(call.dictionary, call.signal, neighbours, call.dictionary.size()),
                         std::back_inserter(atoms));
  const Subproblem part(call.dictionary, call.signal, atoms);
  first.coefficients = first.coefficients(atoms).eval();
  const StoredBasis basis = storedBasis(Coder(part.dictionary()), stages.basis, supportOf(first.coefficients));
  const double setUp = stopwatch.lap();

  TwoStageCode code =
      solveTssrWith([&](const Signal&, const CodeCallback&) { return first; }, boundTo(basis.columns, stages.second),
                    basis.columns.dictionary(), part.signal(), part.widening(call.callback));
  code.firstMilliseconds = firstMilliseconds;
  return widened(resultOf(std::move(code), setUp, FirstStage{first, basis.nonZeros, basis.meanDiagonal}), atoms,
                 call.dictionary.size());
}

}  // namespace

Reweighting lassoFrom(const Dictionary& dictionary, const CoderOptions& given) {
  return oneRound(dictionary, given, false);
}

Reweighting elasticNetFrom(const Dictionary& dictionary, const CoderOptions& given) {
  return oneRound(dictionary, given, true);
}

Reweighting renFrom(const Dictionary& dictionary, const CoderOptions& given) {
  return renScheme(dictionary, renOptions(given));
}

Reweighting adaptiveNetFrom(const Dictionary& dictionary, const CoderOptions& given) {
  return adaptive(dictionary, given, false);
}

Reweighting doublyAdaptiveNetFrom(const Dictionary& dictionary, const CoderOptions& given) {
  return adaptive(dictionary, given, true);
}

ElasticNetOptions elasticNetOptions(const CoderOptions& given, Algorithm algorithm) {
  return withLimits(ElasticNetOptions{.algorithm = given.algorithm.value_or(algorithm)}, given);
}

CoderResult runOmp(const Call& call) {
  return {solveOmp(call.dictionary, call.signal, greedyOptions<OmpOptions>(call), call.callback)};
}

CoderResult runCosamp(const Call& call) {
  return {solveCosamp(call.dictionary, call.signal, greedyOptions<CosampOptions>(call), call.callback)};
}

CoderResult runIht(const Call& call) {
  return {solveIht(call.dictionary, call.signal, greedyOptions<IhtOptions>(call), call.callback)};
}

CoderResult runGisa(const Call& call) {
  const GisaOptions options{renOptions(call.options).l1, call.options.power.value_or(GisaOptions{}.power)};
  return {solveGisa(call.dictionary, call.signal, withLimits(options, call.options), call.callback)};
}

CoderResult runAlb(const Call& call) {
  return {solveAlb(call.dictionary, call.signal, bregmanOptions({}, call.options, true), call.callback)};
}

CoderResult runBregman(const Call& call) {
  return {solveAlb(call.dictionary, call.signal, bregmanOptions({}, call.options, false), call.callback)};
}

CoderResult runTssr(const Call& call, const Stages& stages) {
  if (call.dictionary.size() > kMostAtomsForWholeBasis) return runTssrNearby(call, stages);
  Stopwatch stopwatch;
  const auto basis = call.prepared.basis.get(stages.basis, [&] { return storedBasis(call.coder, stages.basis); });
  const double setUp = stopwatch.lap();
  TwoStageCode code = solveTssrWith(boundTo(call.coder, stages.first), boundTo(basis->columns, stages.second),
                                    basis->columns.dictionary(), call.signal, call.callback);
  FirstStage first{std::move(code.first), basis->nonZeros, basis->meanDiagonal};
  return resultOf(std::move(code), setUp, std::move(first));
}

CoderResult runFsr(const Call& call) {
  Stopwatch stopwatch;
  const KsvdOptions options{call.options.prototypes.value_or(KsvdOptions{}.prototypes), sparsityOf(call)};
  const auto fsr = call.prepared.fsr.get({.sparsity = options.sparsity, .prototypes = options.prototypes},
                                         [&] { return Fsr(call.dictionary, options); });
  const double setUp = stopwatch.lap();
  return resultOf(fsr->solve(call.signal, fsrOptions(call.options), call.callback), setUp);
}

CoderResult runFsrm(const Call& call) {
  return resultOf(solveFsrm(call.dictionary, call.signal, sparsityOf(call), fsrOptions(call.options), call.callback),
                  0);
}

CoderResult runRidge(const Call& call) {
  Stopwatch stopwatch;
  const double l2 = renOptions(call.options).l2;
  const auto ridge = call.prepared.ridge.get({.l2 = l2}, [&] { return Ridge(call.dictionary, l2); });
  const double setUp = stopwatch.lap();
  return {ridge->solve(call.signal, call.callback), {}, setUp};
}

CoderResult runNearest(const Call& call) { return {solveNearest(call.dictionary, call.signal, call.callback)}; }

}  // namespace sparseye
