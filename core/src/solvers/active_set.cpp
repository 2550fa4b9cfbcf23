// The exact solver. A scan of every atom's gradient is the costly step, so each scan yields a shortlist, from which
// atoms enter one at a time until it has little left to offer.
#include <algorithm>
#include <limits>
#include <optional>

#include "solvers/rows.hpp"
#include "solvers/support.hpp"

namespace sparseye {
namespace {

constexpr Index kShortlistSize = 32;
constexpr double kRescanBelow = 0.2;  // Of the worst excess that the last scan found.
constexpr int kMaxIdleScans = 20;
constexpr double kNever = std::numeric_limits<double>::infinity();

class ActiveSet {
 public:
  ActiveSet(const ElasticNetProblem& problem, const Vector& start) : problem_(problem), support_(problem, start) {}

  Code solve() {
    std::optional<StopReason> stop;
    double best = kNever;
    int idleScans = 0;
    while (!stop) {
      const Vector gradient = scan();
      const double worst = drawUpShortlist(gradient);
      const double objective = shiftedObjective(gradient);
      idleScans = objective < best ? 0 : idleScans + 1;
      best = std::min(best, objective);

      if (worst <= problem_.tolerance) {
        Vector x = support_.coefficients();
        if (problem_.violation(x, gradient) <= problem_.tolerance) {
          const Progress progress = problem_.progress(iterations_, x, gradient);
          return {std::move(x), {progress, StopReason::Converged}};
        }
      }
      if (idleScans > kMaxIdleScans) {
        stop = StopReason::Stalled;
      } else if (worst <= problem_.tolerance) {
        support_.settle();
      } else {
        stop = admitFromShortlist(std::max(kRescanBelow * worst, problem_.tolerance));
      }
    }
    return {support_.coefficients(), {progress(), *stop}};
  }

 private:
  struct Entry {
    Index atom;
    double gradient;
  };

  [[nodiscard]] Vector scan() const {
    Vector gradient = problem_.signal.correlations;
    addRows(gradient, -1, support_.rows(), support_.weights().data());
    return gradient;
  }

  [[nodiscard]] Progress progress() const { return problem_.progress(iterations_, support_.coefficients(), scan()); }

  // The objective less ½‖y‖², from the support alone.
  [[nodiscard]] double shiftedObjective(const Vector& gradient) const {
    double sum = 0;
    for (std::size_t k = 0; k < support_.atoms().size(); ++k) {
      const Index atom = support_.atoms()[k];
      const double weight = support_.weights()[k];
      sum += problem_.penalty.l1[atom] * std::abs(weight) + problem_.penalty.l2[atom] * weight * weight -
             weight * (problem_.signal.correlations[atom] + gradient[atom]) / 2;
    }
    return sum;
  }

  // Takes the worst offender of each residue class, which needs no sorting. Returns the greatest excess of a gradient
  // over its l1 weight.
  double drawUpShortlist(const Vector& gradient) {
    if (problem_.penalty.nonNegative) {
      excess_ = gradient - problem_.penalty.l1;
    } else {
      excess_ = gradient.cwiseAbs() - problem_.penalty.l1;
    }
    for (const Index atom : support_.atoms()) excess_[atom] = -kNever;

    shortlist_.clear();
    double worst = 0;
    for (Index first = 0; first < std::min(kShortlistSize, excess_.size()); ++first) {
      Index leader = first;
      double lead = excess_[first];
      for (Index atom = first + kShortlistSize; atom < excess_.size(); atom += kShortlistSize) {
        leader = excess_[atom] > lead ? atom : leader;
        lead = std::max(lead, excess_[atom]);
      }
      if (lead > problem_.tolerance) shortlist_.push_back({leader, gradient[leader]});
      worst = std::max(worst, lead);
    }
    return worst;
  }

  std::optional<StopReason> admitFromShortlist(double floor) {
    const auto excess = [&](const Entry& entry) {
      return problem_.pull(entry.gradient) - problem_.penalty.l1[entry.atom];
    };
    while (!shortlist_.empty()) {
      const auto leader = std::ranges::max_element(shortlist_, {}, excess);
      if (excess(*leader) <= floor) break;
      if (iterations_ == problem_.maxIterations) return StopReason::IterationLimit;
      support_.admit(leader->atom, leader->gradient);
      shortlist_.erase(leader);
      ++iterations_;
      if (problem_.callback && !problem_.callback(progress(), support_.coefficients())) return StopReason::Cancelled;

      for (Entry& entry : shortlist_) entry.gradient = problem_.signal.correlations[entry.atom];
      for (std::size_t k = 0; k < support_.rows().size(); ++k) {
        const double* row = support_.rows()[k];
        const double weight = support_.weights()[k];
        for (Entry& entry : shortlist_) entry.gradient -= weight * row[entry.atom];
      }
      std::erase_if(shortlist_, [&](const Entry& entry) { return excess(entry) <= 0; });
    }
    return std::nullopt;
  }

  const ElasticNetProblem& problem_;
  Support support_;
  std::vector<Entry> shortlist_;
  Vector excess_;
  int iterations_ = 0;
};

}  // namespace

Code solveByActiveSet(const ElasticNetProblem& problem, const Vector& start) {
  return ActiveSet(problem, start).solve();
}

}  // namespace sparseye
