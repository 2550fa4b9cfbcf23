#include "lessons/experiments.hpp"
#include "lessons/timing.hpp"
#include "reproduce/random_problem.hpp"

namespace sparseye::lessons {
namespace {

constexpr Index kLength = 64;
constexpr Index kAtoms = 128;
constexpr double kNoise = 0.01;
constexpr int kMostIterations = 1000;

// Each atom leans towards the one before it.
Matrix chainedAtoms(double correlation, Draws& draws) {
  Matrix atoms = gaussian(kLength, kAtoms, draws);
  for (Index j = 1; j < kAtoms; ++j) {
    atoms.col(j) = correlation * atoms.col(j - 1) + std::sqrt(1 - correlation * correlation) * atoms.col(j);
  }
  return atoms.colwise().normalized();
}

/// The time to the end of each iteration: measured at 1, 4, 16, … and the last, and interpolated between them.
Vector timeIterations(const Coder& coder, const Signal& signal, const CoderOptions& options, Index iterations) {
  std::vector<Index> measured{0};
  Vector times = Vector::Zero(iterations + 1);
  while (measured.back() < iterations) {
    const Index end = std::clamp<Index>(4 * measured.back(), 1, iterations);
    const double time = millisecondsOf([&] {
      Index left = end;
      static_cast<void>(coder.solve(signal, options, [&](const Progress&, const Vector&) { return --left > 0; }));
    });
    // A part that took as long as the whole was interrupted.
    while (times[measured.back()] >= time) measured.pop_back();
    const Index from = measured.back();
    const double start = times[from];
    times.segment(from, end - from + 1).setLinSpaced(start, time);
    measured.push_back(end);
  }
  return times.tail(iterations);
}

}  // namespace

// Solvers minimise different things, so all are measured by the lasso's objective and by their distance from the truth.
Json race(const Given& given) {
  const double l1 = given.number("l1", 1e-6, 10);
  const int sparsity = given.whole("sparsity", 1, kLength);
  Draws draws(given.seed());
  const Matrix atoms = chainedAtoms(given.number("correlation", 0, 0.999), draws);
  const Vector noise = kNoise * gaussian(kLength, 1, draws);
  const Vector truth = randomSpikes(kAtoms, sparsity, draws);
  const Vector values = atoms * truth + noise;
  const Coder coder{Dictionary(atoms)};
  const Signal signal = coder.dictionary().correlate(values);

  const auto objectiveOf = [&](const Vector& x) { return (values - atoms * x).squaredNorm() / 2 + l1 * x.lpNorm<1>(); };
  const double least = objectiveOf(coder.solve(signal, {.solver = "lasso", .l1 = l1}).coefficients);
  CoderOptions options =
      withDefaults(coderOptionsFromJson(given.settings.at("method")), {.l1 = l1, .l2 = l1 / 10, .sparsity = sparsity});
  options.maxIterations = kMostIterations;

  std::vector<double> excesses;
  std::vector<double> errors;
  const CoderResult result = coder.solve(signal, options, [&](const Progress&, const Vector& x) {
    excesses.push_back(objectiveOf(x) - least);
    errors.push_back((x - truth).norm() / truth.norm());
    return true;
  });
  const Index timed = given.get<bool>("timed") ? std::ssize(errors) : 0;
  return {{"excess", excesses},
          {"error", errors},
          {"milliseconds", listOf(timeIterations(coder, signal, options, timed))},
          {"objective", objectiveOf(result.coefficients)},
          {"summary", toJson(result.summary)}};
}

}  // namespace sparseye::lessons
