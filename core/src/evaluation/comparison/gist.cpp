#include "channels/descriptors.hpp"
#include "sparseye/evaluation/descriptors.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::comparison {
namespace {

constexpr int kSide = 128;
constexpr int kScales = 4;
constexpr Size kGrid{4, 4};

Plane normaliseContrast(const Plane& gray) {
  constexpr float kReach = 6;
  constexpr float kLeastContrast = 0.2F;  // Keeps the noise of a smooth patch small.
  const Plane logarithm = logIntensity(gray);
  const Plane detail = logarithm - blur(logarithm, kReach);
  return detail / (kLeastContrast + blur(detail.square(), kReach).sqrt());
}

}  // namespace

// One bank of filters serves every scale, on a picture that is halved each time.
CellValues gist(const Plane& gray) {
  const Plane picture = normaliseContrast(resample(gray, {kSide, kSide}));
  CellValues means(kScales * kGaborOrientations, kGrid.area());
  for (int scale = 0, filter = 0; scale < kScales; ++scale) {
    for (const Plane& energy : gaborEnergiesOf(resample(picture, {kSide >> scale, kSide >> scale}))) {
      means.row(filter++) = resample(Plane(energy.square()), kGrid).reshaped<Eigen::RowMajor>().transpose();
    }
  }
  return means;
}

}  // namespace sparseye::comparison
