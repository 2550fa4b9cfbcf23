#include <numbers>

#include "lessons/experiments.hpp"
#include "reproduce/random_problem.hpp"
#include "solvers/least_squares.hpp"

namespace sparseye::lessons {
namespace {

constexpr int kLongest = 4096;
constexpr int kMapLength = 100;
constexpr int kMostTrials = 100;

/// A point on the boundary, for a soft threshold of z deviations (Donoho, Maleki and Montanari).
struct BoundaryPoint {
  double measured;  ///< m / n
  double filled;    ///< K / m

  explicit BoundaryPoint(double z) {
    const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    const double tail = z * std::erfc(z / std::numbers::sqrt2) / 2;
    measured = 2 * density / (z + 2 * (density - tail));
    filled = 1 - tail / density;
  }
};

constexpr double kLargestThreshold = 4;

double mostSpikes(Index measurements, Index length) {
  double low = 0;
  double high = kLargestThreshold;
  while (high - low > 1e-9) {
    const double z = (low + high) / 2;
    (BoundaryPoint(z).measured * static_cast<double>(length) > static_cast<double>(measurements) ? low : high) = z;
  }
  return BoundaryPoint(low).filled * static_cast<double>(measurements);
}

// The spikes are drawn first and the rows one by one, so that a slider changes only what it names.
struct Problem {
  Vector truth;
  Vector noise;
  Matrix atoms;

  Problem(Index length, Index measurements, Index count, int seed) {
    Draws spikeDraws(2 * seed);
    Draws draws(2 * seed + 1);
    truth = randomSpikes(length, count, spikeDraws);
    noise = gaussian(length, 1, draws).topRows(measurements);
    atoms = orthonormalRows(gaussian(length, measurements, draws).transpose());
  }
};

}  // namespace

Json spikes(const Given& given) {
  const int length = given.whole("length", 2, kLongest);
  const int measurements = given.whole("measurements", 1, length);
  const Problem problem(length, measurements, given.whole("sparsity", 1, length), given.seed());
  const Coder coder{Dictionary(problem.atoms)};
  const Dictionary& dictionary = coder.dictionary();
  const Signal signal =
      dictionary.correlate(problem.atoms * problem.truth + given.number("noise", 0, 1) * problem.noise);
  const double tau = kSpikePenaltyShare * signal.correlations.lpNorm<Eigen::Infinity>();

  const auto error = [&](const Vector& code) { return (code - problem.truth).squaredNorm() / length; };
  const auto describe = [&](const Vector& code) {
    return Json{{"code", listOf(code)},
                {"error", error(code)},
                {"nonZeros", supportOf(code).size()},
                {"found", (code.array() * problem.truth.array() > 0).count()}};
  };
  const auto refit = [&](const Vector& code) { return fitOnSupport(dictionary, signal, supportOf(code)); };

  // With orthonormal rows, Aᵀy is the shortest code that fits.
  Json models{{"least-squares", describe(signal.correlations)}, {"oracle", describe(refit(problem.truth))}};
  for (const char* solver : {"lasso", "adaptive-net", "doubly-adaptive-net", "ren"}) {
    const Vector code = coder.solve(signal, withDefaults({.solver = solver}, {.l1 = tau, .l2 = tau / 10})).coefficients;
    (models[solver] = describe(code))["refitted"] = error(refit(code));
  }
  return {{"truth", listOf(problem.truth)}, {"models", std::move(models)}, {"limit", mostSpikes(measurements, length)}};
}

Json phaseColumn(const Given& given) {
  constexpr double kVanishing = 1e-6;  // The lasso's limit is basis pursuit.
  constexpr double kExact = 1e-3;
  const int cells = given.whole("cells", 1, kMapLength / 2);
  const int column = given.whole("column", 0, cells - 1);
  const auto middleOf = [&](int cell, Index whole) {
    return static_cast<Index>(std::ceil((cell + 0.5) / cells * static_cast<double>(whole)));
  };
  const Index measurements = middleOf(column, kMapLength);
  Draws draws((given.seed() * kMostTrials + given.whole("trial", 0, kMostTrials - 1)) * cells + column);
  const Matrix atoms = gaussian(measurements, kMapLength, draws).colwise().normalized();
  const Coder coder{Dictionary(atoms)};

  Json recovered = Json::array();
  for (int row = 0; row < cells; ++row) {
    const Index count = middleOf(row, measurements);
    const Vector truth = randomSpikes(kMapLength, count, draws);
    const CoderOptions options =
        withDefaults({.solver = given.get<std::string>("solver")}, {.l1 = kVanishing, .sparsity = count});
    const Vector code = coder.solve(coder.dictionary().correlate(atoms * truth), options).coefficients;
    recovered.push_back((code - truth).norm() < kExact * truth.norm());
  }
  return recovered;
}

Json phaseBoundary(const Given& /*given*/) {
  Json points = Json::array();
  for (const double z : Vector::LinSpaced(81, kLargestThreshold, 0)) {
    const BoundaryPoint point(z);
    points.push_back({point.measured, point.filled});
  }
  return points;
}

}  // namespace sparseye::lessons
