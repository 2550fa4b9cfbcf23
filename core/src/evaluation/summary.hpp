#pragma once

#include "sparseye/evaluation/evaluate.hpp"

/// The words and figures that the text summary and the HTML report share.
namespace sparseye {

struct Figure {
  std::string name;
  std::string value;
  std::string interval;
  std::string threshold;  ///< Empty when it has none.
};

struct Section {
  std::string title;
  std::string basis;  ///< What the figures are shares of.
  std::vector<Figure> figures;
};

constexpr std::string_view kAboutIntervals = "Ranges are 95 % confidence intervals, from resampling people.";

std::string percent(double rate);
std::string describeProtocol(const Evaluation& evaluation);
std::vector<Section> sectionsOf(const Metrics& metrics);

}  // namespace sparseye
