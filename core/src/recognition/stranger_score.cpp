#include "recognition/stranger_score.hpp"

namespace sparseye {
namespace {

// docs/recognition.md says how these constants were chosen, and `npm run accuracy` measures them.

// An imagined cohort that stands in for the other people while there are few.
constexpr double kPriorPeople = 55;
constexpr double kPriorSpread = 0.03;

// How many spreads above the cohort a person must stand. It is more where the gallery knows less about how photos vary,
// and where many photos give a stranger many chances.
double barFor(double people, double photos, double unrelatedPhotos) {
  return 4.35 + 0.3 / std::sqrt(people) + 0.85 / unrelatedPhotos + 1.5 * std::log(std::max(photos / 7, 1.0));
}

// A cohort from another camera flatters everyone from the probe's own, so a person must also pass on their own.
constexpr double kPlainBar = 0.26;

}  // namespace

StrangerScore::StrangerScore(const Whitening& whitening, const Classes& classes, PeopleList people)
    : classes_(classes),
      whitenedLengths_(whitening.lengthsOfSums(people)),
      plainLengths_(classes.count),
      bars_(classes.count) {
  for (Index number = 0; number < classes.count; ++number) {
    const PersonAtoms& person = *people[number];
    plainLengths_[number] = std::sqrt(person.cosines.sum());
    bars_[number] = barFor(static_cast<double>(classes.count), static_cast<double>(person.photos),
                           static_cast<double>(person.cosines.size()) / person.cosines.squaredNorm());
  }
}

Eigen::ArrayXd StrangerScore::sumByPerson(const Vector& values) const {
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(classes_.count);
  for (Index atom = 0; atom < values.size(); ++atom) sums[classes_.ofAtom[atom]] += values[atom];
  return sums;
}

Eigen::ArrayXd StrangerScore::likeness(const Vector& whitened) const {
  return sumByPerson(whitened) / whitenedLengths_;
}

Vector StrangerScore::score(const Vector& residuals, const Vector& whitened, const Eigen::VectorXf& plain) const {
  const auto people = static_cast<double>(classes_.count);
  const Eigen::ArrayXd explained = (1 - residuals.array().square()).max(0).sqrt();
  const Eigen::ArrayXd likeness = this->likeness(whitened);

  // Each person's cohort is everybody else.
  const double cohort = people - 1 + kPriorPeople;
  const Eigen::ArrayXd mean = (likeness.sum() - likeness) / cohort;
  const Eigen::ArrayXd spread =
      ((likeness.square().sum() - likeness.square() + kPriorPeople * kPriorSpread * kPriorSpread) / cohort).sqrt();

  const Eigen::ArrayXd amongOthers = (explained - mean) / spread / bars_;
  const Eigen::ArrayXd alone = sumByPerson(plain.cast<double>()) / plainLengths_ / kPlainBar;
  return amongOthers.min(alone);
}

}  // namespace sparseye
