#pragma once

#include <span>

#include "sparseye/evaluation/trial.hpp"

/// Every rate is a fraction of 1. A refused probe stays in each denominator, as one that was not accepted.
namespace sparseye {

/// A figure with its 95 % confidence interval, from resampling the people whom the probes show.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// What accepting the scores above `threshold` gives.
struct OperatingPoint {
  double threshold = 0;
  double falseAccepts = 0;
  double trueAccepts = 0;
};

/// From the strictest threshold to the laxest. Every corner is there, and the runs between them are thinned.
using Curve = std::vector<OperatingPoint>;

/// A figure that was read off a curve, and the nearest threshold that exists.
struct Reading : Estimate {
  double threshold = 0;
};

/// Among the probes of enrolled people.
struct IdentificationMetrics {
  Estimate rank1;
  std::vector<double> cmc;  ///< Entry k is the share whose person is among the best k + 1.
  Estimate identified;      ///< Named rightly at the recogniser's own threshold.
  Estimate misidentified;   ///< Named as somebody else.
};

/// Every probe against every enrolled person. The DET curve is the ROC with 1 − trueAccepts.
struct VerificationMetrics {
  std::size_t genuine = 0;
  std::size_t impostor = 0;
  Curve roc;
  Reading eer;
  Reading atOnePercent;  ///< The most true accepts with at most 1 % false accepts.
};

struct OpenSetMetrics {
  Estimate falseAccepts;                ///< Strangers who are named at the recogniser's own threshold.
  Curve curve;                          ///< Enrolled people named rightly, against strangers named.
  std::optional<Reading> atOnePercent;  ///< None without probes of enrolled people.
};

/// The REN paper's ROC: whether SCI tells right answers from wrong ones, among the scored probes of enrolled people.
/// It is neither a verification nor an open-set result.
struct SciMetrics {
  Curve roc;
  Estimate auc;
  Reading eer;
  Reading sensitivity;  ///< The most with at most 10 % false accepts.
};

/// A part is missing when the trials cannot measure it.
struct Metrics {
  std::size_t probes = 0;     ///< Trials of enrolled people.
  std::size_t strangers = 0;  ///< The other trials.
  std::size_t refused = 0;    ///< Among both.
  std::optional<IdentificationMetrics> identification;
  std::optional<VerificationMetrics> verification;
  std::optional<OpenSetMetrics> openSet;
  std::optional<SciMetrics> sciRoc;
};

/// Pools the trials of every fold.
Metrics measure(std::span<const Trial> trials, int seed = 0);

}  // namespace sparseye
