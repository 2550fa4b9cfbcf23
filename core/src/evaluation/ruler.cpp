#include "evaluation/ruler.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sparseye/evaluation/html.hpp"

namespace sparseye {
namespace {

constexpr double kSlack = 1e-9;

/// The inverse of the normal distribution function, by bisection.
double normalDeviate(double probability) {
  double deviate = 0;
  for (int halvings = 0; halvings < 24; ++halvings) {
    const double step = std::ldexp(4, -halvings);
    deviate += std::erfc(-deviate / std::numbers::sqrt2) / 2 < probability ? step : -step;
  }
  return deviate;
}

/// 1, 2 or 5 times a power of ten, which cuts the span into at most seven.
double roundStep(double span) {
  const double power = std::pow(10, std::floor(std::log10(span / 7)));
  for (const double multiple : {1, 2, 5}) {
    if (span <= 7 * multiple * power) return multiple * power;
  }
  return 10 * power;
}

}  // namespace

Ruler::Ruler(const Axis& axis, std::vector<double> values, double start, double end)
    : scale_(axis.scale), percent_(axis.percent), start_(start), end_(end) {
  const bool linear = scale_ == Scale::Linear;
  std::erase_if(values, [&](double value) { return !std::isfinite(value) || (!linear && value <= 0); });
  const auto [least, most] = values.empty() ? std::ranges::min_max_result{0.1, 1.0} : std::ranges::minmax(values);
  low_ = axis.low.value_or(least);
  high_ = axis.high.value_or(most);
  if (linear) {
    const double step = high_ > low_ ? roundStep(high_ - low_) : 0.1;
    if (!axis.low) low_ = step * std::floor(low_ / step + kSlack);
    if (!axis.high) high_ = step * std::ceil(high_ / step - kSlack);
    if (low_ >= high_ && !axis.low) low_ = high_ - step;
    if (low_ >= high_) high_ = low_ + 1;
    return;
  }
  if (!axis.low) low_ = std::pow(10, std::floor(std::log10(low_)));
  if (scale_ == Scale::NormalDeviate) high_ = std::min(high_, 0.99);
  if (low_ >= high_) low_ = high_ / 10;
}

double Ruler::warp(double value) const {
  if (scale_ == Scale::Linear) return value;
  return scale_ == Scale::Logarithmic ? std::log(value) : normalDeviate(value);
}

double Ruler::place(double value) const {
  return std::lerp(start_, end_, (warp(std::clamp(value, low_, high_)) - warp(low_)) / (warp(high_) - warp(low_)));
}

std::vector<double> Ruler::ticks() const {
  std::vector<double> ticks;
  if (scale_ == Scale::NormalDeviate) {
    ticks = {1e-5, 1e-4, 1e-3, 0.01, 0.05, 0.2, 0.5, 0.8, 0.95, 0.99};
  } else if (scale_ == Scale::Logarithmic) {
    for (auto power = static_cast<int>(std::log10(low_)) - 1; power <= std::log10(high_) + kSlack; ++power) {
      for (const double multiple : {1, 2, 5}) {
        if (multiple == 1 || high_ < 500 * low_) ticks.push_back(multiple * std::pow(10, power));
      }
    }
  } else {
    const double step = roundStep(high_ - low_);
    for (int i = 0; i <= 8; ++i) ticks.push_back(step * (std::floor(low_ / step) + i));
  }
  const double slack = kSlack * (scale_ == Scale::Linear ? high_ - low_ : low_);
  std::erase_if(ticks, [&](double tick) { return tick < low_ - slack || tick > high_ + slack; });
  return ticks;
}

std::string Ruler::label(double tick) const {
  std::string text = html::fixed(percent_ ? 100 * tick : tick, 9);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return percent_ ? text + " %" : text;
}

}  // namespace sparseye
