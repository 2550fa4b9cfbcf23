#pragma once

#include "sparseye/evaluation/evaluate.hpp"
#include "sparseye/evaluation/plot.hpp"

namespace sparseye {

/// The protocol, the figures and the notices, for a terminal.
std::string textSummary(const Evaluation& evaluation);

/// One page with the figures, the plots, the refused images, and the worst confusions, whose images it reads again.
std::string htmlReport(const Evaluation& evaluation);

/// One row for each trial.
std::string scoresCsv(const Evaluation& evaluation);

/// Those of the CMC, ROC, DET, errors by threshold, open-set curve and SCI ROC that were measured.
std::vector<Plot> plots(const Metrics& metrics);

/// The highest-scoring trials whose best match is the wrong person, one for each pair of people.
std::vector<const Trial*> worstConfusions(std::span<const Trial> trials, std::size_t count = 12);

}  // namespace sparseye
