#pragma once

#include "sparseye/evaluation/evaluate.hpp"

namespace sparseye {

/// What an evaluation measures. It knows images by their numbers, and is told whom one shows only when enrolling it.
class Recogniser {
 public:
  Recogniser() = default;
  Recogniser(const Recogniser&) = delete;
  Recogniser& operator=(const Recogniser&) = delete;
  virtual ~Recogniser() = default;

  /// Called once for each image, from any thread. An Error refuses it, though it may still serve as a probe.
  virtual void describe(std::size_t image, const Image& pixels, Role role, std::span<const StoredEye> stored) = 0;
  [[nodiscard]] virtual bool canProbe(std::size_t image) const = 0;

  /// Forgets who is enrolled.
  virtual void startFold() = 0;
  /// An Error refuses the image.
  virtual void enroll(std::uint32_t image, std::uint32_t person, std::string_view label) = 0;
  /// Scores the probe for everyone who is enrolled, who must be somebody. Called from any thread.
  [[nodiscard]] virtual Trial test(std::size_t image) const = 0;
};

/// A Gallery, fitted anew in each fold.
std::unique_ptr<Recogniser> sparseRecogniser(const EvaluateOptions& options, std::size_t images);

/// Answers with the person whose picture the comparer scores highest.
std::unique_ptr<Recogniser> nearestRecogniser(Comparer& comparer, std::size_t images);

}  // namespace sparseye
