#pragma once

#include <cstddef>
#include <map>
#include <string>

namespace sparseye {

struct CalibrateOptions {
  double falseAcceptRate = 0.01;
};

struct Calibration {
  double falseAcceptRate = 0;
  std::size_t strangers = 0;                 ///< How many images it rests on.
  std::map<std::string, double> thresholds;  ///< By method.

  /// Too few images cannot show that a lower threshold keeps the rate, so they only ever raise the default.
  [[nodiscard]] bool enoughStrangers() const { return falseAcceptRate * static_cast<double>(strangers + 1) >= 1; }
};

}  // namespace sparseye
