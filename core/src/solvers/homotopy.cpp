// The l1 weights start high enough for x = 0 to be optimal and fall together to their own values. On the way the
// minimiser is piecewise linear, with a knot wherever an atom enters or leaves.
#include <algorithm>

#include "solvers/elastic_net_problem.hpp"
#include "solvers/independent_atoms.hpp"

namespace sparseye {
namespace {

class Homotopy {
 public:
  explicit Homotopy(const ElasticNetProblem& problem)
      : problem_(problem),
        support_(problem.dictionary),
        x_(Vector::Zero(problem.dictionary.size())),
        gradient_(problem.signal.correlations),
        signs_(x_),
        dependent_(x_.size()) {
    // Weights that fall in proportion never call for an atom that depends on the support.
    const Vector& l1 = problem.penalty.l1;
    rates_ = l1.minCoeff() > 0 ? Vector(l1 / l1.maxCoeff()) : Vector::Ones(l1.size());
    for (Index i = 0; i < x_.size(); ++i) left_ = std::max(left_, (problem.pull(gradient_[i]) - l1[i]) / rates_[i]);
  }

  Code solve() {
    return problem_.iterate(x_, gradient_, [&] {
      // Ties make pieces of no length. They are few unless rounding has made them cycle.
      const double before = left_;
      for (Index tries = 0; left_ == before && left_ > 0 && tries <= 4 * x_.size(); ++tries) followPiece();
      return left_ < before;
    });
  }

 private:
  struct Knot {
    double distance;
    Index atom = -1;  // None at the end of the path.
    double sign = 0;  // 0 when the atom leaves.
  };

  void followPiece() {
    const std::vector<Index> atoms = support_.atoms();
    const Vector weights = support_.solve(signs_.cwiseProduct(rates_));
    const Vector direction = support_.rows().widen(weights.data());
    Row fall(x_.size());
    support_.rows().subtractTimes(Row(x_.size()), weights.data(), fall);
    const Vector change = -fall.head(x_.size());

    const auto [distance, atom, sign] = nextKnot(direction, change);
    if (sign != 0 && !support_.add(atom, 2 * problem_.penalty.l2[atom])) {
      dependent_[atom] = true;
      return;
    }
    x_ += distance * direction;
    gradient_ -= distance * change;
    left_ -= distance;
    if (atom < 0) return;
    signs_[atom] = sign;
    if (sign != 0) return;
    x_[atom] = 0;
    support_.remove(std::ranges::find(atoms, atom) - atoms.begin());
    dependent_.assign(dependent_.size(), false);
  }

  // Per unit of distance, x moves by `direction` and the gradient by −`change`.
  [[nodiscard]] Knot nextKnot(const Vector& direction, const Vector& change) const {
    constexpr double kNoise = 1e-11;
    Knot next{left_};
    const auto consider = [&](double room, double speed, Index atom, double sign) {
      const double distance = std::max(room, 0.0) / speed;
      if (distance < next.distance * (1 - kNoise)) next = {distance, atom, sign};
    };
    for (Index i = 0; i < x_.size(); ++i) {
      if (signs_[i] * direction[i] < 0) consider(signs_[i] * x_[i], -signs_[i] * direction[i], i, 0);
      if (signs_[i] != 0 || dependent_[i]) continue;
      for (const double sign : {1.0, -1.0}) {
        const double speed = rates_[i] - sign * change[i];
        const double room = problem_.penalty.l1[i] + left_ * rates_[i] - sign * gradient_[i];
        if (speed > kNoise * rates_[i] && problem_.pull(sign) > 0) consider(room, speed, i, sign);
      }
    }
    return next;
  }

  const ElasticNetProblem& problem_;
  IndependentAtoms support_;
  Vector x_;
  Vector gradient_;
  Vector signs_;                 // 0 off the support.
  std::vector<bool> dependent_;  // Found to depend on the support as it stands.
  Vector rates_;
  double left_ = 0;  // The weights are now l1 + left · rates.
};

}  // namespace

Code solveByHomotopy(const ElasticNetProblem& problem) { return Homotopy(problem).solve(); }

}  // namespace sparseye
