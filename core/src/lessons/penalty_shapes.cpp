// Two unit atoms. The data are given as the code that fits them exactly, so that they share a plane with the answer.
#include <numbers>

#include "lessons/experiments.hpp"

namespace sparseye::lessons {
namespace {

using Pair = Eigen::Vector2d;

constexpr int kDirections = 120;  // A multiple of four, so that the corners on the axes are drawn.
constexpr double kReach = 3;
constexpr int kGridSteps = 12;

struct Model {
  const char* name;
  CoderOptions options;
};

std::array<Model, 4> modelsOf(const Given& given) {
  const double lambda = given.number("lambda", 0.01, 10);
  return {{{"ridge", {.solver = "elastic-net", .l1 = 0, .l2 = lambda / 2}},
           {"lasso", {.solver = "lasso", .l1 = lambda}},
           {"elastic-net", {.solver = "elastic-net", .l1 = lambda, .l2 = lambda / 2}},
           {"ren", {.solver = "ren", .l1 = lambda, .l2 = lambda / 2}}}};
}

Matrix atomsOf(const Given& given) {
  const double cosine = given.number("correlation", -0.99, 0.99);
  return Matrix{{1, cosine}, {0, std::sqrt(1 - cosine * cosine)}};
}

/// Σ l1ᵢ|xᵢ| + xᵀQx, about a centre. The fit and every penalty have this form.
struct Bowl {
  Pair centre;
  Pair l1;
  Eigen::Matrix2d quadratic;

  [[nodiscard]] double at(const Pair& point) const {
    const Pair x = point - centre;
    return l1.dot(x.cwiseAbs()) + x.dot(quadratic * x);
  }

  // Along a ray it is ar² + br, so each direction's radius is the root of a quadratic.
  [[nodiscard]] Json contour(double level) const {
    Json points = Json::array();
    for (int i = 0; i < kDirections && level > 0; ++i) {
      const double angle = 2 * std::numbers::pi * i / kDirections;
      const Pair direction(std::cos(angle), std::sin(angle));
      const double a = direction.dot(quadratic * direction);
      const double b = l1.dot(direction.cwiseAbs());
      points.push_back(listOf(centre + 2 * level / (b + std::sqrt(b * b + 4 * a * level)) * direction));
    }
    return points;
  }
};

}  // namespace

Json penaltyShapes(const Given& given) {
  const Matrix atoms = atomsOf(given);
  const Coder coder{Dictionary(atoms)};
  const Pair data(given.number("x1", -kReach, kReach), given.number("x2", -kReach, kReach));
  const Signal signal = coder.dictionary().correlate(atoms * data);
  const Bowl fit{data, Pair::Zero(), atoms.transpose().lazyProduct(atoms) / 2};

  Json answer = Json::object();
  for (const auto& [name, options] : modelsOf(given)) {
    const Pair code = coder.solve(signal, options).coefficients;
    const Penalty last = lastPenalty(coder.dictionary(), signal, options);
    const Bowl penalty{Pair::Zero(), last.l1, Pair(last.l2).asDiagonal()};
    answer[name] = {
        {"code", listOf(code)}, {"penalty", penalty.contour(penalty.at(code))}, {"fit", fit.contour(fit.at(code))}};
  }
  return answer;
}

Json sparseZones(const Given& given) {
  const Matrix atoms = atomsOf(given);
  const Coder coder{Dictionary(atoms)};
  // The grid's points lie between the axes, where no answer has a zero by luck.
  const Vector grid =
      Vector::LinSpaced(Index{2} * kGridSteps, 0.5 - kGridSteps, kGridSteps - 0.5) * kReach / kGridSteps;

  Json answer = Json::object();
  for (const auto& [name, options] : modelsOf(given)) {
    Json points = Json::array();
    for (const double x1 : grid) {
      for (const double x2 : grid) {
        const Signal signal = coder.dictionary().correlate(atoms * Pair(x1, x2));
        if (supportOf(coder.solve(signal, options).coefficients).size() < 2) points.push_back({x1, x2});
      }
    }
    const double share = static_cast<double>(points.size()) / static_cast<double>(grid.size() * grid.size());
    answer[name] = {{"points", std::move(points)}, {"share", share}};
  }
  return answer;
}

}  // namespace sparseye::lessons
