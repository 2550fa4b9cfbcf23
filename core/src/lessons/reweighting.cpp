#include "lessons/experiments.hpp"
#include "reproduce/random_problem.hpp"
#include "sparseye/solvers/all.hpp"

namespace sparseye::lessons {
namespace {

constexpr Index kLength = 32;
constexpr Index kAtoms = 40;
constexpr std::array<Index, 2> kTwins{12, 13};
constexpr double kNoise = 0.12;
constexpr double kPathEnd = 0.02;

Vector trueCode() {
  Vector truth = Vector::Zero(kAtoms);
  truth(kTwins).setConstant(1.2);
  truth[4] = 3;
  truth[23] = -2;
  truth[33] = 1.5;
  return truth;
}

Matrix atomsWithTwins(double cosine, Draws& draws) {
  Matrix atoms = gaussian(kLength, kAtoms, draws).colwise().normalized();
  const Vector first = atoms.col(kTwins[0]);
  auto second = atoms.col(kTwins[1]);
  const Vector across = (second - first.dot(second) * first).normalized();
  second = cosine * first + std::sqrt(1 - cosine * cosine) * across;
  return atoms;
}

Json roundsOf(const Dictionary& dictionary, const Signal& signal, const Vector& truth, const RenOptions& options) {
  const Reweighting scheme = renScheme(dictionary, options);
  Json rounds = Json::array();
  Vector code;
  for (int round = 0; round < scheme.rounds; ++round) {
    const Penalty penalty = round == 0 ? scheme.first : scheme.next(code);
    code = solveElasticNet(dictionary, signal, penalty, {}, code).coefficients;
    rounds.push_back({{"weights", listOf(penalty.l1 / options.l1)},
                      {"code", listOf(code)},
                      {"nonZeros", supportOf(code).size()},
                      {"error", (code - truth).norm()},
                      {"signsHold", checkSignRecovery(dictionary, signal, penalty, truth).holds()}});
  }
  return rounds;
}

Json pathOf(const Coder& coder, const Signal& signal, double l1, double l2) {
  Json knots = Json::array();
  for (const Knot& knot : lassoPath(coder.dictionary(), signal, {.l1 = kPathEnd, .l2 = l2}).knots) {
    knots.push_back({{"l1", knot.l1}, {"code", listOf(widened(knot.weights, knot.atoms, kAtoms))}});
  }
  const Vector chosen = coder.solve(signal, {.solver = "elastic-net", .l1 = l1, .l2 = l2}).coefficients;
  return {{"knots", std::move(knots)}, {"code", listOf(chosen)}};
}

}  // namespace

Json reweighting(const Given& given) {
  Draws draws(given.seed());
  const Matrix atoms = atomsWithTwins(given.number("correlation", 0, 1), draws);
  const Vector truth = trueCode();
  const Coder coder{Dictionary(atoms)};
  const Signal signal = coder.dictionary().correlate(atoms * truth + kNoise * gaussian(kLength, 1, draws));
  const double l1 = given.number("l1", kPathEnd, 10);
  const RenOptions ren{.l1 = l1, .l2 = l1 / 10, .rounds = given.whole("rounds", 1, 20)};
  return {{"truth", listOf(truth)},
          {"twins", kTwins},
          {"rounds", roundsOf(coder.dictionary(), signal, truth, ren)},
          {"lasso", pathOf(coder, signal, l1, 0)},
          {"elasticNet", pathOf(coder, signal, l1, given.number("l2", 0, 10))}};
}

}  // namespace sparseye::lessons
