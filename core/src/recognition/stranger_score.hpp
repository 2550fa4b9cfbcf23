#pragma once

#include "recognition/whitening.hpp"
#include "sparseye/recognition/classes.hpp"

namespace sparseye {

/// Turns class residuals into scores on which one threshold turns strangers away, whatever the gallery's size.
class StrangerScore {
 public:
  static constexpr double kThreshold = 1;

  StrangerScore(const Whitening& whitening, const Classes& classes, PeopleList people);

  /// The probe's cosine with each person's mean, from its whitened cosines with the atoms.
  [[nodiscard]] Eigen::ArrayXd likeness(const Vector& whitened) const;

  /// `whitened` and `plain` are the probe's cosines with the atoms.
  [[nodiscard]] Vector score(const Vector& residuals, const Vector& whitened, const Eigen::VectorXf& plain) const;

 private:
  [[nodiscard]] Eigen::ArrayXd sumByPerson(const Vector& values) const;

  Classes classes_;
  Eigen::ArrayXd whitenedLengths_;  ///< Of the sum of each person's atoms.
  Eigen::ArrayXd plainLengths_;
  Eigen::ArrayXd bars_;
};

}  // namespace sparseye
