#include "eyes/placement.hpp"

#include "eyes/eye_model.hpp"
#include "sparseye/channels/colour.hpp"

namespace sparseye {

Plane Placement::alignedView() const { return cut(gray, aligned, kEyeViewSize); }

Plane Placement::steadyView() const {
  const Eigen::Vector4f noise{0.04F, 0.03F, 0.15F, 0.1F};
  const Eigen::Vector4f correction = toParameters(start.inverse() * aligned);
  return cut(gray, start * fromParameters(correction - correction.cwiseMin(noise).cwiseMax(-noise)), kEyeViewSize);
}

std::vector<Placement> placeEye(const Crop& crop) {
  const Plane gray = toGray(crop.image);
  const Plane sketch = sketchOf(gray);
  // A wide crop may be cut close above and below, or loosely at the sides; the start is halfway between.
  const float fitted =
      static_cast<float>(gray.rows() * kEyeViewSize.width) / static_cast<float>(gray.cols() * kEyeViewSize.height);
  const Window start{0, crop.framing.box > 0 ? crop.framing.box : std::sqrt(std::min(1.F, fitted))};

  std::vector<Placement> placements;
  const auto place = [&](Plane asLeft, const Plane& sketchAsLeft) {
    const Window aligned = eyeModel().aligner.refine(sketchAsLeft, start);
    placements.push_back({std::move(asLeft), start, aligned, eyeModel().leftness.dot(glance(sketchAsLeft, aligned))});
  };
  if (crop.framing.side != Side::Right) place(gray, sketch);
  if (crop.framing.side != Side::Left) place(mirror(gray), mirror(sketch));
  if (placements.back().leftness > placements.front().leftness) std::swap(placements.front(), placements.back());
  return placements;
}

}  // namespace sparseye
