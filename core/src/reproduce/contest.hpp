#pragma once

#include "reproduce/study.hpp"

namespace sparseye {

/// How one solver did. Times are in milliseconds, and are medians, so that a busy machine disturbs them less.
struct Outcome {
  double accuracy = 0;  ///< Rank-1, as a fraction.
  double setUp = 0;     ///< For each gallery.
  double stageOne = 0;  ///< For each probe, as is what follows.
  double stageTwo = 0;
  double total = 0;                     ///< Both stages.
  double totalAndSetUp = 0;             ///< With the set-up shared among a gallery's probes.
  std::optional<double> basisDiagonal;  ///< The mean of Ω's diagonal.
};

/// Times solvers against each other under the `pixels` preset. Unlike evaluate(), it gives them all one gallery in each
/// split, so that they share its principal components, Gram rows and Ω.
class Contest {
 public:
  Contest(const Study& study, Size size);

  [[nodiscard]] const std::string& description() const { return description_; }
  /// The most images that one person has.
  [[nodiscard]] int depth() const;

  /// Enrols `enrolled` images of each person, and probes with at most `probes` of the rest.
  [[nodiscard]] std::vector<Outcome> run(std::span<const CoderOptions> methods, int enrolled, int probes,
                                         int components = 0) const;

 private:
  const Study& study_;
  Size size_;
  std::vector<EvaluationImage> images_;
  std::string description_;
};

}  // namespace sparseye
