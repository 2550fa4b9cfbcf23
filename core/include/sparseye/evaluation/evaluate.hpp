#pragma once

#include <functional>

#include "sparseye/error.hpp"
#include "sparseye/evaluation/comparer.hpp"
#include "sparseye/evaluation/metrics.hpp"
#include "sparseye/evaluation/splits.hpp"
#include "sparseye/parallel_for.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye {

enum class Role : std::uint8_t {
  Enrolled,
  Probe,     ///< Counts as a stranger where nobody with its label is enrolled.
  Stranger,  ///< Needs no label, and must not have an enrolled one.
  Split,     ///< Enrolled in some folds and a probe in others.
};

struct EvaluationImage {
  std::string name;  ///< How reports refer to it.
  std::string label;
  Role role = Role::Split;
  std::function<Image()> read;  ///< May be called from any thread. A std::runtime_error refuses the image.
  /// Set for a photo that a gallery holds, whose eyes these are. `read` then only supplies its picture for the report.
  std::vector<StoredEye> stored;
};

/// A gallery's photos, to be split.
std::vector<EvaluationImage> photosOf(const Gallery& gallery);

/// A Gallery, with the preset and the method of the options.
constexpr std::string_view kSparseRecogniser = "sparse";

struct EvaluateOptions {
  Preset preset;
  CoderOptions method;
  SplitOptions split;
  /// Or one of kComparisonRecognisers. They use no preset or method, and their confidence stands in for the SCI.
  std::string recogniser{kSparseRecogniser};

  [[nodiscard]] bool isSparse() const { return recogniser == kSparseRecogniser; }
};

/// Each image is a step, and then each probe of each fold.
struct EvaluationProgress {
  std::size_t done = 0;
  std::size_t total = 0;
};

/// What the caller lends to an evaluation. Either may be empty.
struct EvaluationHooks {
  ParallelFor parallelFor;
  /// Called by one thread at a time. Return false to cancel.
  std::function<bool(const EvaluationProgress&)> onProgress;
};

struct Refusal {
  ErrorCode code = ErrorCode::UnreadableImage;
  std::string reason;
};

struct Evaluation {
  std::vector<EvaluationImage> images;
  EvaluateOptions options;          ///< With the solver settings that the preset supplied.
  std::vector<std::string> people;  ///< Labels, by the numbers in `trials`. A stranger without one is their own person.
  std::vector<Fold> folds;
  std::vector<Trial> trials;
  std::map<std::size_t, Refusal> refusals;  ///< By image: those turned away in any fold, enrolled or as a probe.
  std::vector<std::string> notices;         ///< What bears on how to read the figures, as sentences.
  Metrics metrics;

  /// Whether the folds were made by splitting, and not given.
  [[nodiscard]] bool isSplit() const;
};

/// Describes each image once, and fits a new gallery in each fold. Gives nothing when cancelled.
std::optional<Evaluation> evaluate(std::vector<EvaluationImage> images, const EvaluateOptions& options = {},
                                   const EvaluationHooks& hooks = {});

/// The same with a comparer of your own, which `options.recogniser` only names, or else with a Gallery.
/// A program that calls only this one does not link the comparison recognisers.
std::optional<Evaluation> evaluateWith(Comparer* comparer, std::vector<EvaluationImage> images,
                                       const EvaluateOptions& options, const EvaluationHooks& hooks = {});

}  // namespace sparseye
