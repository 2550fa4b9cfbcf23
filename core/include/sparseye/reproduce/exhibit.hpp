#pragma once

#include <span>

#include "sparseye/evaluation/plot.hpp"
#include "sparseye/image/image.hpp"

namespace sparseye {

/// One table or figure of a paper, as measured here.
struct Exhibit {
  struct Cell {
    std::string ours;
    std::string paper;  ///< Empty where the paper has no such figure.
  };
  struct Table {
    std::string caption;
    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> rows;  ///< Each starts with its name.
  };
  struct Picture {
    std::string caption;
    Image image;
  };

  std::string title;
  std::vector<std::string> paragraphs;
  std::vector<Table> tables;
  std::vector<Plot> plots;
  std::vector<std::vector<Picture>> pictures;  ///< In rows.
};

/// The words and tables, for a terminal. It is also Markdown.
std::string textSummary(std::span<const Exhibit> exhibits);

/// One page that holds everything.
std::string htmlReport(std::span<const Exhibit> exhibits);

}  // namespace sparseye
