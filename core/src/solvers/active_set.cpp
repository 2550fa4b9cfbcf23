// The exact solver. A scan of every atom's gradient is the costly step, so each scan yields a shortlist, from which
// atoms enter one at a time until it has little left to offer.
#include <algorithm>
#include <optional>

#include "solvers/support.hpp"

namespace sparseye {
namespace {

// Where a scan is dear, a longer shortlist is followed further.
struct Pace {
  Index shortlist;
  double rescanBelow;  // Of the worst excess that the last scan found.
};
constexpr Pace kUsual{32, 0.2};
constexpr Pace kThrifty{128, 0.02};
constexpr int kMaxIdleScans = 20;
constexpr double kNever = 1e300;  // Infinity would turn into NaN in Leaders.

class ActiveSet {
 public:
  ActiveSet(const ElasticNetProblem& problem, const Vector& start)
      : problem_(problem),
        support_(problem, start),
        correlations_(problem.signal.correlations),
        bars_(problem.penalty.l1),
        gradient_(correlations_.size()),
        negativePull_(problem.penalty.nonNegative ? 0 : -1) {}

  Code solve() {
    const bool dear = support_.rows().scansAreDear();
    std::optional<StopReason> stop;
    double best = kNever;
    int idleScans = 0;
    while (!stop) {
      scan();
      const double worst = dear ? drawUpShortlist<kThrifty.shortlist>() : drawUpShortlist<kUsual.shortlist>();
      const auto [objective, unsettled] = reviewSupport();
      idleScans = objective < best ? 0 : idleScans + 1;
      best = std::min(best, objective);

      if (std::max(worst, unsettled) <= problem_.tolerance) {
        Vector x = support_.coefficients();
        const Progress progress = problem_.progress(iterations_, x, gradient_.head(x.size()), support_.atoms());
        return {std::move(x), {progress, StopReason::Converged}};
      }
      if (idleScans > kMaxIdleScans) {
        stop = StopReason::Stalled;
      } else if (worst <= problem_.tolerance) {
        support_.settle();
      } else {
        stop = admitFromShortlist(std::max((dear ? kThrifty : kUsual).rescanBelow * worst, problem_.tolerance));
      }
    }
    return {support_.coefficients(), {progress(), *stop}};
  }

 private:
  void scan() { support_.rows().subtractTimes(correlations_, support_.weights(), gradient_); }

  Progress progress() {
    scan();
    const Vector x = support_.coefficients();
    return problem_.progress(iterations_, x, gradient_.head(x.size()));
  }

  // The objective less ½‖y‖², and the worst breach of the optimality conditions on the support.
  [[nodiscard]] std::pair<double, double> reviewSupport() const {
    double objective = 0;
    double breach = 0;
    for (std::size_t k = 0; k < support_.atoms().size(); ++k) {
      const Index atom = support_.atoms()[k];
      const double weight = support_.weights()[k];
      objective += problem_.penalty.l1[atom] * std::abs(weight) + problem_.penalty.l2[atom] * weight * weight -
                   weight * (correlations_[atom] + gradient_[atom]) / 2;
      breach = std::max(breach, problem_.violation(atom, weight, gradient_[atom]));
    }
    return {objective, breach};
  }

  // By how much an atom's gradient outweighs its bar.
  [[nodiscard]] auto excessOver(const Row& gradients, const Row& bars) const {
    return [gradient = gradients.data(), bar = bars.data(), negative = negativePull_](Index i) {
      return std::max(gradient[i], negative * gradient[i]) - bar[i];
    };
  }

  // Returns the greatest excess off the support.
  template <Index Size>
  double drawUpShortlist() {
    const auto excess = excessOver(gradient_, bars_);
    for (const Index atom : support_.atoms()) bars_[atom] = kNever;
    const Leaders<Size> leaders(gradient_, excess);
    for (const Index atom : support_.atoms()) bars_[atom] = problem_.penalty.l1[atom];

    shortlist_.resize(Size);
    std::size_t count = 0;
    for (Index remainder = 0; remainder < Size; ++remainder) {
      shortlist_[count] = leaders.of(remainder);
      count += shortlist_[count] >= 0 ? 1 : 0;
    }
    shortlist_.resize(count);
    return count == 0 ? 0 : excess(leaders.overall());
  }

  std::optional<StopReason> admitFromShortlist(double floor) {
    const Index count = std::ssize(shortlist_);
    for (Row* row : {&listedCorrelations_, &listedBars_, &listedGradient_}) row->resize(count);
    listedBars_.head(listedBars_.size()).setConstant(kNever);
    for (Index k = 0; k < count; ++k) {
      listedCorrelations_[k] = correlations_[shortlist_[k]];
      listedBars_[k] = bars_[shortlist_[k]];
      listedGradient_[k] = gradient_[shortlist_[k]];
    }
    support_.rows().watch(shortlist_);

    const auto excess = excessOver(listedGradient_, listedBars_);
    for (Index left = count; left > 0; --left) {
      if (left < count) support_.rows().subtractWatched(listedCorrelations_, support_.weights(), listedGradient_);
      const Index leader = Leaders<Row::kTile>(listedGradient_, excess).overall();
      if (leader < 0 || excess(leader) <= floor) break;
      if (iterations_ == problem_.maxIterations) return StopReason::IterationLimit;
      support_.admit(shortlist_[leader], listedGradient_[leader]);
      listedBars_[leader] = kNever;
      ++iterations_;
      if (problem_.callback && !problem_.callback(progress(), support_.coefficients())) return StopReason::Cancelled;
    }
    return std::nullopt;
  }

  const ElasticNetProblem& problem_;
  Support support_;
  Row correlations_;
  Row bars_;  // The l1 weights.
  Row gradient_;
  double negativePull_;

  std::vector<Index> shortlist_;
  Row listedCorrelations_;
  Row listedBars_;
  Row listedGradient_;
  int iterations_ = 0;
};

}  // namespace

Code solveByActiveSet(const ElasticNetProblem& problem, const Vector& start) {
  return ActiveSet(problem, start).solve();
}

}  // namespace sparseye
