#include "eyes/placement.hpp"

#include "eyes/eye_model.hpp"

namespace sparseye {

Plane Placement::alignedView() const { return cut(gray, aligned, kEyeViewSize); }

Plane Placement::steadyView() const {
  const Eigen::Vector4f noise{0.04F, 0.03F, 0.15F, 0.1F};
  const Eigen::Vector4f correction = toParameters(start.inverse() * aligned);
  return cut(gray, start * fromParameters(correction - correction.cwiseMin(noise).cwiseMax(-noise)), kEyeViewSize);
}

// A wide crop may be cut close above and below, or loosely at the sides; this is halfway between.
Window centredWindow(Size crop) {
  const float height = static_cast<float>(crop.height) / static_cast<float>(crop.width);
  return {0, std::sqrt(std::min(1.F, height * kEyeViewSize.width / kEyeViewSize.height))};
}

std::array<Placement, 2> placeEye(const Plane& gray, const Window& start) {
  const auto place = [](Plane crop, const Plane& sketch, const Window& framing) {
    const Window aligned = eyeModel().aligner.refine(sketch, framing);
    return Placement{std::move(crop), framing, aligned, eyeModel().leftness.dot(glance(sketch, aligned))};
  };
  const Plane sketch = sketchOf(gray);
  std::array placements{place(gray, sketch, start), place(mirror(gray), mirror(sketch), mirror(start))};
  if (placements[1].leftness > placements[0].leftness) std::swap(placements[0], placements[1]);
  return placements;
}

}  // namespace sparseye
