#include "eyes/reading.hpp"

#include "eyes/eye_model.hpp"
#include "eyes/placement.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

constexpr Size kSmallestCrop{40, 24};
constexpr float kLeastContrast = 3.F / 255;
constexpr float kLeastSharpness = 0.27F;
constexpr float kLeastEyeness = 0.19F;
constexpr float kClearlyAnEye = 0.25F;
constexpr float kSurelyAnEye = 0.36F;
constexpr float kClearlyOneSide = 1;  // The lead in leftness.

// Fine detail over medium detail, which does not depend on the contrast.
float sharpnessOf(const Plane& view) {
  constexpr Eigen::Index kBorder = 8;
  const Plane half = logIntensity(resample(view, {kEyeViewSize.width / 2, kEyeViewSize.height / 2}));
  const auto strength = [](const Plane& band) {
    return band.block(kBorder, kBorder, band.rows() - 2 * kBorder, band.cols() - 2 * kBorder).matrix().norm();
  };
  return strength(half - blur(half, 1)) / (strength(blur(half, 2) - blur(half, 4)) + 1e-6F);
}

std::string faultOf(const Placement& placement, float eyeness) {
  const auto& [gray, start, aligned, leftness] = placement;
  if (gray.cols() < kSmallestCrop.width || gray.rows() < kSmallestCrop.height) {
    return "the image is too small: the eye region needs at least " + std::to_string(kSmallestCrop.width) + "×" +
           std::to_string(kSmallestCrop.height) + " pixels";
  }
  const Plane outline = resample(gray, kSmallestCrop);
  if (outline.maxCoeff() - outline.minCoeff() < kLeastContrast) return "the image is blank";
  if (sharpnessOf(cut(gray, start, kEyeViewSize)) < kLeastSharpness) return "the image is too blurred";
  if (eyeness < kLeastEyeness) return "no eye was found; use a photo of a face, or a crop of one eye with its brow";
  return {};
}

}  // namespace

bool isSurelyAnEye(const Crop& crop) {
  const Descriptor descriptor = describeView(placeEye(crop).front().alignedView());
  return eyeModel().gate.eyeness(eyeModel().prior.weigh(descriptor)) > kSurelyAnEye;
}

ReadEye readEye(const Crop& crop) {
  const Prior& prior = eyeModel().prior;
  const Gate& gate = eyeModel().gate;
  const std::vector<Placement> placements = placeEye(crop);
  const bool sideIsClear = placements.front().leftness - placements.back().leftness > kClearlyOneSide;
  ReadEye result;
  float eyeness = 0;
  for (const Placement& placement : placements) {
    Plane view = placement.alignedView();
    Eigen::MatrixXf weighed(kDescriptorLength, 2);
    weighed << prior.weigh(describeView(view)), prior.weigh(describeView(placement.steadyView()));
    eyeness = std::max({eyeness, gate.eyeness(weighed.col(0)), gate.eyeness(weighed.col(1))});
    result.readings.push_back({prior.embed(weighed), std::move(view)});
    if (sideIsClear && eyeness > kClearlyAnEye) break;
  }
  result.fault = faultOf(placements.front(), eyeness);
  return result;
}

}  // namespace sparseye
