#include "recognition/stranger_score.hpp"

namespace sparseye {
namespace {

// The constants are fitted as docs/methods.md describes.

// An imagined cohort that stands in for the other people while there are few.
constexpr double kPriorPeople = 60;
constexpr double kPriorSpread = 0.03;

// How many spreads above the cohort a person must stand: more where the gallery knows less about how photos vary.
constexpr double kBar = 4.5;
constexpr double kBarForOnePhoto = 1;
constexpr double kBarForOnePerson = 0.6;

// A cohort from another camera flatters everyone from the probe's own, so a person must also pass on their own.
constexpr double kPlainBar = 0.25;

}  // namespace

StrangerScore::StrangerScore(const Whitening& whitening, const Classes& classes)
    : classes_(classes), whitenedLengths_(classes.count), plainLengths_(classes.count), photos_(classes.count) {
  const std::vector<std::vector<Index>> members = membersOf(classes);
  for (Index person = 0; person < classes.count; ++person) {
    const std::vector<const PackedReading*> readings = select(whitening.atoms(), members[person]);
    const Eigen::MatrixXf products = cosines(readings, readings);
    plainLengths_[person] = std::sqrt(products.sum());
    whitenedLengths_[person] = whitening.lengthOfSum(members[person], products);
    photos_[person] = static_cast<double>(products.size()) / products.squaredNorm();
  }
}

Eigen::ArrayXd StrangerScore::sumByPerson(const Vector& values) const {
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(classes_.count);
  for (Index atom = 0; atom < values.size(); ++atom) sums[classes_.ofAtom[atom]] += values[atom];
  return sums;
}

Vector StrangerScore::score(const Vector& residuals, const Vector& whitened, const Eigen::VectorXf& plain,
                            double agreement) const {
  const auto people = static_cast<double>(classes_.count);
  const Eigen::ArrayXd explained = (1 - residuals.array().square()).max(0).sqrt();
  const Eigen::ArrayXd likeness = sumByPerson(whitened) / whitenedLengths_;

  // Each person's cohort is everybody else.
  const double cohort = people - 1 + kPriorPeople;
  const Eigen::ArrayXd mean = (likeness.sum() - likeness) / cohort;
  const Eigen::ArrayXd spread =
      ((likeness.square().sum() - likeness.square() + kPriorPeople * kPriorSpread * kPriorSpread) / cohort).sqrt();
  const Eigen::ArrayXd bar = kBar + kBarForOnePhoto / photos_ + kBarForOnePerson / std::sqrt(people);

  const Eigen::ArrayXd amongOthers = (explained - mean) / spread / bar;
  const Eigen::ArrayXd alone = sumByPerson(plain.cast<double>()) / plainLengths_ / kPlainBar;
  // Averaging several images lifts a stranger's cosines too, by removing noise.
  return amongOthers.min(alone) * std::sqrt(agreement);
}

}  // namespace sparseye
