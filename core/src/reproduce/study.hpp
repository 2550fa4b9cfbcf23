#pragma once

#include "sparseye/reproduce/reproduce.hpp"

namespace sparseye {

/// What every experiment is given.
struct Study {
  const ImageSet& measured;
  const ImageSet& shown;
  const ReproduceOptions& options;
  const ReproduceHooks& hooks;
};

using Exhibits = std::vector<Exhibit>;

Exhibits renFigure2(const Study& study);
Exhibits renFigure3(const Study& study);
Exhibits renFigure4(const Study& study);
Exhibits renTable2(const Study& study);  ///< With Figure 5 and Table 3, which come from the same runs.
Exhibits tssrTable1(const Study& study);
Exhibits tssrTable2(const Study& study);
Exhibits tssrTable3(const Study& study);
Exhibits tssrTable4(const Study& study);  ///< With Figure 2.

/// What stands for a figure that could not be measured.
constexpr const char* kUnmeasured = "n/a";

/// Positions in `images`, for each label in its order of first appearance.
std::vector<std::vector<std::size_t>> groupByPerson(std::span<const EvaluationImage> images);

/// Reads each image once, and keeps what `prepare` makes of it as its stored eyes. What it refuses is reported to the
/// hooks and left out.
std::vector<EvaluationImage> prepareAll(std::vector<EvaluationImage> images,
                                        const std::function<Sample(const Image&)>& prepare, const Study& study);

/// "Yale B, 2414 images of 38 people", and how many of the `offered` were left out.
std::string describeImages(const Study& study, std::span<const EvaluationImage> images, std::size_t offered);

}  // namespace sparseye
