#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sparseye {

enum class Scale : std::uint8_t {
  Linear,
  Logarithmic,
  NormalDeviate,  ///< For rates, as in a DET plot.
};

struct Axis {
  std::string title;
  Scale scale = Scale::Linear;
  bool percent = false;  ///< Label 0.25 as 25 %.
  /// Unset, they follow the data. A point beyond them is drawn on the edge.
  std::optional<double> low;
  std::optional<double> high;
};

struct PlotPoint {
  double x = 0;
  double y = 0;
};

enum class Mark : std::uint8_t {
  Line,
  Steps,  ///< Across, then up or down.
  Dots,
};

struct Series {
  std::string name;  ///< For the legend, unless empty.
  std::vector<PlotPoint> points;
  Mark mark = Mark::Line;
};

struct Plot {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series;
};

/// An SVG element that stands alone as a file or inline in a page, where it takes the colour of the text.
std::string toSvg(const Plot& plot);

}  // namespace sparseye
