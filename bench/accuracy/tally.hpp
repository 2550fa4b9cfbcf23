#pragma once

#include "photos.hpp"

namespace sparseye::bench {

struct Recogniser {
  const char* name;
  Preset preset;
  /// A solver, or "cosine": the plain cosine to each person's mean vector, without whitening, coding or a threshold.
  const char* method;
};

/// Pools the answers of many galleries. A probe that was turned away counts as not recognised.
class Tally {
 public:
  explicit Tally(const Recogniser& recogniser) : recogniser_(recogniser) {}

  /// A probe whose label is not among the enrolled is a stranger.
  Tally& add(const Photos& enrolled, const Photos& probes);

  // In per cent.
  [[nodiscard]] double rank1() const;
  [[nodiscard]] double identified() const;
  [[nodiscard]] double falseAccepts() const;
  [[nodiscard]] double identifiedAtOnePercent() const;

 private:
  struct Answer {
    bool right = false;
    bool named = false;
    double score = -HUGE_VAL;
  };

  Recogniser recogniser_;
  std::vector<Answer> members_;
  std::vector<Answer> strangers_;
};

}  // namespace sparseye::bench
