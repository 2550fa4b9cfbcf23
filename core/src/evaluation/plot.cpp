#include <array>
#include <cmath>

#include "evaluation/ruler.hpp"
#include "sparseye/evaluation/html.hpp"

namespace sparseye {
namespace {

using html::escape;
using html::fill;

constexpr double kWidth = 400;
constexpr double kLeft = 64;
constexpr double kRight = 380;
constexpr double kTop = 36;
constexpr double kBottom = 256;
constexpr double kLegendTop = 316;
constexpr double kLegendRow = 18;

// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array kColours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#888888"};

std::string number(double value) { return html::fixed(value, 1); }

std::string text(double x, double y, std::string_view attributes, std::string_view words) {
  return fill(R"(<text x="{}" y="{}" {}>{}</text>)", {number(x), number(y), attributes, escape(words)});
}

std::vector<double> valuesOf(const Plot& plot, double PlotPoint::* coordinate) {
  std::vector<double> values;
  for (const Series& series : plot.series) {
    for (const PlotPoint& point : series.points) values.push_back(point.*coordinate);
  }
  return values;
}

std::string drawAxes(const Plot& plot, const Ruler& x, const Ruler& y) {
  constexpr std::string_view kCentred = R"(text-anchor="middle")";
  std::string grid =
      fill("M{} {}H{}V{}H{}Z", {number(kLeft), number(kTop), number(kRight), number(kBottom), number(kLeft)});
  std::string labels;
  for (const double tick : x.ticks()) {
    grid += fill("M{} {}V{}", {number(x.place(tick)), number(kTop), number(kBottom)});
    labels += text(x.place(tick), kBottom + 16, kCentred, x.label(tick));
  }
  for (const double tick : y.ticks()) {
    grid += fill("M{} {}H{}", {number(kLeft), number(y.place(tick)), number(kRight)});
    labels += text(kLeft - 6, y.place(tick) + 4, R"(text-anchor="end")", y.label(tick));
  }
  return fill(R"(<path d="{}" fill="none" stroke="currentColor" opacity=".16"/><g font-size="11" opacity=".75">{}</g>)",
              {grid, labels}) +
         text(0, 16, R"(font-size="15" font-weight="600")", plot.title) +
         text((kLeft + kRight) / 2, kBottom + 36, kCentred, plot.x.title) +
         text(-(kTop + kBottom) / 2, 12, R"svg(text-anchor="middle" transform="rotate(-90)")svg", plot.y.title);
}

/// `points` are in the picture's units.
std::string draw(const std::vector<PlotPoint>& points, Mark mark, std::string_view colour) {
  std::string path;
  std::string last;
  for (const auto& [x, y] : points) {
    if (std::isnan(x) || std::isnan(y)) continue;
    const std::string_view onward = mark == Mark::Steps ? "H{}V{}" : "L{} {}";
    // A dot is a stroke of no length with round ends.
    const std::string_view move = mark == Mark::Dots ? "M{} {}h0" : (path.empty() ? "M{} {}" : onward);
    if (std::string step = fill(move, {number(x), number(y)}); step != last) path += last = std::move(step);
  }
  return fill(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}"/>)",
              {path, colour, mark == Mark::Dots ? "8" : "2"});
}

}  // namespace

std::string toSvg(const Plot& plot) {
  const Ruler x(plot.x, valuesOf(plot, &PlotPoint::x), kLeft, kRight);
  const Ruler y(plot.y, valuesOf(plot, &PlotPoint::y), kBottom, kTop);
  std::string body = drawAxes(plot, x, y);

  double row = kLegendTop;
  for (std::size_t i = 0; i < plot.series.size(); ++i) {
    auto [name, points, mark] = plot.series[i];
    const char* colour = kColours.at(i % kColours.size());
    for (PlotPoint& point : points) point = {x.place(point.x), y.place(point.y)};
    body += draw(points, mark, colour);
    if (name.empty()) continue;
    const double reach = mark == Mark::Dots ? 0 : 7;
    body += draw({{kLeft + 7 - reach, row - 4}, {kLeft + 7 + reach, row - 4}}, mark, colour);
    body += text(kLeft + 22, row, "", name);
    row += kLegendRow;
  }
  return fill(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" fill="currentColor" )"
              R"(font-family="system-ui, sans-serif" font-size="12" stroke-linecap="round" stroke-linejoin="round">)"
              "<title>{}</title>{}</svg>",
              {number(kWidth), number(row - 12), escape(plot.title), body});
}

}  // namespace sparseye
