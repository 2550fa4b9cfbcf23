#include "eyes/face_model.hpp"

#include "eyes/model_file.hpp"

namespace sparseye {

std::string_view faceModelFile();

const FaceModel& faceModel() {
  static const auto kModel = readModel<FaceModel>(faceModelFile());
  return kModel;
}

Plane sketchFor(const Glance& glance, const Plane& gray, const Window& span) {
  const float width = static_cast<float>(glance.pixels.width) / std::abs((span * glance.part).across);
  return sketchOf(gray, static_cast<int>(std::ceil(width)));
}

Window rightEndOf(const Window& span) { return span * Window{0.5F}; }

Window FaceModel::fitFace(const Plane& gray, const Window& span) const {
  const Plane sketch = sketchFor(face.glance, gray, span);
  const Window direct = face.refine(sketch, span);
  const Window mirrored = mirror(face.refine(mirror(sketch), mirror(span)));
  return {(direct.centre + mirrored.centre) / 2.F, (direct.across + mirrored.across) / 2.F};
}

float FaceModel::score(const Plane& gray, const Window& span) const {
  const Plane sketch = sketchFor(face.glance, gray, span);
  return verifier.dot(face.glance(sketch, span) + face.glance(mirror(sketch), mirror(span))) / 2;
}

Window FaceModel::fitPupils(const Plane& gray, const Window& span) const {
  const Plane sketch = sketchFor(pupil.glance, gray, span);
  const Point right = pupil.refine(sketch, rightEndOf(span)).centre;
  const Point left = mirror(pupil.refine(mirror(sketch), rightEndOf(mirror(span)))).centre;
  return {(left + right) / 2.F, right - left};
}

}  // namespace sparseye
