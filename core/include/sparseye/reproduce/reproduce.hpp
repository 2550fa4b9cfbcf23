#pragma once

#include "sparseye/evaluation/evaluate.hpp"
#include "sparseye/reproduce/exhibit.hpp"

/// The experiments of the REN and TSSR papers. docs/papers.md gives their protocols.
namespace sparseye {

struct ImageSet {
  std::string name;
  std::vector<EvaluationImage> images;
};

struct ReproduceOptions {
  std::vector<std::string> experiments;  ///< From experimentNames().
  std::optional<int> repeats;            ///< Unset, each experiment repeats as often as its paper does.
  std::optional<int> probes;             ///< The most probes of one person in a split of the TSSR paper's tables.
  int seed = 0;
};

struct ReproduceHooks {
  ParallelFor parallelFor = onThisThread;
  /// Says what is about to be measured.
  std::function<void(const std::string&)> onStage = [](const std::string& /*stage*/) {};
  /// Says which image is left out of the experiments, and why.
  std::function<void(const std::string&, const Refusal&)> onRefusal = [](const auto& /*name*/, const auto& /*why*/) {};
};

/// In the papers' order.
std::vector<std::string> experimentNames();

void validate(const ReproduceOptions& options);

/// Measures on `measured`. Only `shown` is ever drawn, so a report may be shared whatever the other set's terms.
std::vector<Exhibit> reproduce(const ImageSet& measured, const ImageSet& shown, const ReproduceOptions& options,
                               const ReproduceHooks& hooks = {});

}  // namespace sparseye
