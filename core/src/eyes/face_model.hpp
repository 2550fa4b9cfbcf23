#pragma once

#include "eyes/aligner.hpp"

/// From a rough idea of a face to its pupils. Here a face is a `span`: the window that runs from pupil to pupil.
namespace sparseye {

constexpr Glance kFaceGlance{{{0, 0.22F}, 2.2F}, {60, 48}, {10, 8}};
constexpr Glance kPupilGlance{{0, 0.8F}, {56, 40}, {12, 9}};

/// The sketch on which a glance at this span is pixel for pixel.
Plane sketchFor(const Glance& glance, const Plane& gray, const Window& span);

/// A window as wide as the span, centred on the pupil at its right end.
Window rightEndOf(const Window& span);

/// learn/ writes it to core/models/face.bin.
struct FaceModel {
  Aligner face{kFaceGlance};    ///< Moves a span on to a face.
  Eigen::VectorXf verifier;     ///< Weighs the glance from where that ends: a face scores about 1, anything else −1.
  Aligner pupil{kPupilGlance};  ///< Moves the span's right end on to its pupil.

  /// Each looks at the picture and at its mirror image, so that neither side is favoured.
  [[nodiscard]] Window fitFace(const Plane& gray, const Window& span) const;
  [[nodiscard]] float score(const Plane& gray, const Window& span) const;
  [[nodiscard]] Window fitPupils(const Plane& gray, const Window& span) const;

  template <class Visit>
  void forEachPart(const Visit& visit) {
    for (Eigen::MatrixXf& stage : face.stages) visit(stage);
    visit(verifier);
    for (Eigen::MatrixXf& stage : pupil.stages) visit(stage);
  }
};

const FaceModel& faceModel();

}  // namespace sparseye
