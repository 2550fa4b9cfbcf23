#pragma once

#include "sparseye/evaluation/evaluate.hpp"

namespace sparseye {

/// Who is in each image, and which images each fold enrols and probes with.
struct Protocol {
  std::vector<std::string> people;
  std::vector<std::uint32_t> personOf;  ///< By image.
  std::vector<Fold> folds;
};

/// Throws where the labels and roles make no experiment.
Protocol planProtocol(std::span<const EvaluationImage> images, const SplitOptions& options);

}  // namespace sparseye
