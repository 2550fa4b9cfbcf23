#include "sparseye/eyes/faces.hpp"

#include <algorithm>
#include <cmath>

#include "eyes/crop.hpp"
#include "eyes/face_candidates.hpp"
#include "eyes/face_model.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

// Where the eyes lie in the cascade's square, on average over the London photos.
constexpr Window kSpanInSquare{{0, -0.11F}, 0.39F};
constexpr int kLeastVotes = 2;
// A phantom beside a real face would stop a portrait from being enrolled, so further faces must be surer.
constexpr float kFirstFaceBar = 0.1F;
constexpr float kFurtherFaceBar = 0.4F;

Point middleOf(Size size) {
  return Point(static_cast<float>(size.width - 1), static_cast<float>(size.height - 1)) / 2.F;
}

Point middleOf(const Face& face) { return (face.eyes[0] + face.eyes[1]) / 2.F; }

// The part of a picture around a face, in grey and no larger than the model needs.
struct Surroundings {
  Plane gray;
  Window window;

  Surroundings(const Image& image, const Face& face) {
    constexpr float kReach = 2;         // In eye distances.
    constexpr float kEyeDistance = 72;  // In pixels.
    const Point centre = middleOf(face);
    const float reach = kReach * face.eyeDistance();
    const int left = std::max(0, static_cast<int>(centre.real() - reach));
    const int top = std::max(0, static_cast<int>(centre.imag() - reach));
    const Size size{std::min(image.size.width, static_cast<int>(centre.real() + reach)) - left,
                    std::min(image.size.height, static_cast<int>(centre.imag() + reach)) - top};
    const float side = static_cast<float>(std::max(size.width, size.height)) * kEyeDistance / face.eyeDistance();
    gray = toGray(resample(part(image, left, top, size), fitWithin(size, static_cast<int>(side))));
    const Point middle = Point(static_cast<float>(left), static_cast<float>(top)) + middleOf(size);
    const auto width = static_cast<float>(image.size.width);
    window = {(middle - middleOf(image.size)) / width, static_cast<float>(size.width) / width};
  }
};

// The two models err in different places, so either one's confidence makes up for the other's doubt.
float confidence(float score, int votes) { return score + 0.5F * std::log(static_cast<float>(votes) / 8); }

bool isInside(Point pixel, Size size) {
  const Point offset = pixel - middleOf(size);
  return std::abs(offset.real()) <= middleOf(size).real() && std::abs(offset.imag()) <= middleOf(size).imag();
}

// Whether a point lies on a face, from brow to chin. Two faces cannot share that space.
bool covers(const Face& face, Point pixel) {
  const Point place = (pixel - middleOf(face)) / (face.eyes[1] - face.eyes[0]);
  return std::abs(place - Point(0, 0.4F)) < 1;
}

bool overlap(const Face& a, const Face& b) { return covers(a, middleOf(b)) || covers(b, middleOf(a)); }

}  // namespace

Window Face::span(Size picture) const {
  const auto width = static_cast<float>(picture.width);
  return {(middleOf(*this) - middleOf(picture)) / width, (eyes[1] - eyes[0]) / width};
}

Face faceAt(const Window& span, Size picture) {
  const auto width = static_cast<float>(picture.width);
  const Point centre = middleOf(picture) + span.centre * width;
  return {{centre - span.across * width / 2.F, centre + span.across * width / 2.F}};
}

std::vector<Face> findFaces(const Image& image) {
  std::vector<Face> faces;
  const auto isTaken = [&](const Face& face) {
    return std::ranges::any_of(faces, [&](const Face& other) { return overlap(face, other); });
  };
  for (const auto& [square, votes] : faceCandidates(image)) {
    if (votes < kLeastVotes) break;
    const Window guess = square * kSpanInSquare;
    if (isTaken(faceAt(guess, image.size))) continue;
    const Surroundings around(image, faceAt(guess, image.size));
    const Window span = faceModel().fitFace(around.gray, around.window.inverse() * guess);
    const float bar = faces.empty() ? kFirstFaceBar : kFurtherFaceBar;
    if (confidence(faceModel().score(around.gray, span), votes) < bar) continue;
    const Face face = faceAt(around.window * faceModel().fitPupils(around.gray, span), image.size);
    if (isInside(face.eyes[0], image.size) && isInside(face.eyes[1], image.size) && !isTaken(face))
      faces.push_back(face);
  }
  std::ranges::stable_sort(faces, std::greater{}, &Face::eyeDistance);
  return faces;
}

}  // namespace sparseye
