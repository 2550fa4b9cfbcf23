#pragma once

#include "sparseye/evaluation/plot.hpp"

namespace sparseye {

/// An axis laid along a stretch of the picture.
class Ruler {
 public:
  /// `values` settle the ends that the axis leaves open.
  Ruler(const Axis& axis, std::vector<double> values, double start, double end);

  [[nodiscard]] double place(double value) const;
  [[nodiscard]] std::vector<double> ticks() const;
  [[nodiscard]] std::string label(double tick) const;

 private:
  [[nodiscard]] double warp(double value) const;

  Scale scale_;
  bool percent_;
  double low_ = 0;
  double high_ = 1;
  double start_;
  double end_;
};

}  // namespace sparseye
