#pragma once

#include <cmath>
#include <ostream>

#include "console.hpp"
#include "sparseye/json.hpp"

namespace sparseye::cli {

inline Json calibrationJson(const Gallery& gallery) {
  return gallery.calibration() ? toJson(*gallery.calibration()) : Json();
}

inline void printCalibration(const Calibration& calibration) {
  out() << "Calibrated for " << 100 * calibration.falseAcceptRate << " % false accepts on "
        << counted(calibration.strangers, "image") << " of strangers. Thresholds:";
  for (const auto& [method, threshold] : calibration.thresholds) out() << "  " << method << ' ' << threshold;
  out() << '\n';
  if (calibration.enoughStrangers()) return;
  out() << "That is too few strangers to show this rate, which takes at least "
        << std::ceil(1 / calibration.falseAcceptRate) - 1
        << " images. So a threshold was only raised, where a stranger passed it, and never lowered.\n";
}

}  // namespace sparseye::cli
