#include "face_variation.hpp"

#include "sparseye/image/resample.hpp"

namespace sparseye::learn {
namespace {

using Eigen::Index;

// In pixels. An eye's crop is as wide as the eyes are apart, so the two crops meet at the nose.
constexpr int kEyeDistance = 64;
constexpr int kCropHeight = 70;
constexpr int kSide = 3 * kEyeDistance;
constexpr int kEyeRow = 80;
constexpr Window kSpan{{0, (kEyeRow - kSide / 2.F) / kSide}, static_cast<float>(kEyeDistance) / kSide};

// Both eyes get the same draws, mirrored, as a pair of spectacles would. The crops lie `drop` pixels below the eyes.
void varyEyes(Plane& face, Plane (*vary)(const Plane&, Random&), Random& random, int drop = 0) {
  Random twin = random;
  for (Random* draws : {&random, &twin}) {
    auto crop = face.block(kEyeRow + drop - kCropHeight * 3 / 5, kSide / 2, kCropHeight, kEyeDistance);
    crop = vary(crop, *draws);
    face = mirror(face);
  }
}

// Each pixel's place, in eye distances from the point between the eyes.
struct FacePlaces {
  Plane x =
      Eigen::RowVectorXf::LinSpaced(kSide, 0.5F - kSide / 2.F, kSide / 2.F - 0.5F).replicate(kSide, 1) / kEyeDistance;
  Plane y =
      Eigen::VectorXf::LinSpaced(kSide, 0.5F - kEyeRow, kSide - kEyeRow - 0.5F).replicate(1, kSide) / kEyeDistance;

  [[nodiscard]] Plane radiusSquared(Point centre, Point radii) const {
    return ((x - centre.real()) / radii.real()).square() + ((y - centre.imag()) / radii.imag()).square();
  }
  [[nodiscard]] Plane bump(Point centre, Point radii) const { return (-radiusSquared(centre, radii)).exp(); }
  [[nodiscard]] Plane plateau(Point centre, Point radii) const {
    return (-radiusSquared(centre, radii).square()).exp();
  }
};

const FacePlaces& places() {
  static const FacePlaces kPlaces;
  return kPlaces;
}

Plane moved(const Plane& face, const Plane& dx, const Plane& dy) {
  return displaced(face, dx * kSpan.across.real(), dy * kSpan.across.real());
}

// Both pupils look aside by this part of the eye distance.
Plane lookingAside(const Plane& face, float shift) {
  static const Plane eyeballs = places().plateau(0.5F, {0.17F, 0.075F}) + places().plateau(-0.5F, {0.17F, 0.075F});
  return moved(face, -shift * eyeballs, 0 * eyeballs);
}

// A lamp, reflected in each lens.
Plane withGlare(Plane face, Random& random) {
  for (const float eye : {-0.5F, 0.5F}) {
    const Point centre{eye + random.within(0.25F), random.between(-0.13F, 0.08F)};
    const Point radii{random.between(0.03F, 0.12F), random.between(0.03F, 0.09F)};
    face += random.between(0.2F, 1) * places().plateau(centre, radii);
  }
  return face.min(1);
}

// Turns the head, taken as a cylinder with a nose, and changes its proportions. The eyes stay where they are.
Plane reshaped(const Plane& face, Random& random) {
  const auto& [x, y] = places();
  static const Plane freedom = 1 - places().bump(0.5F, {0.3F, 0.3F}) - places().bump(-0.5F, {0.3F, 0.3F});
  static const Plane depth = 0.35F * (0.25F - x.square().min(1.5F)) + 0.3F * places().bump({0, 0.55F}, {0.3F, 0.5F}) +
                             0.15F * places().bump({0, 1.2F}, {0.6F, 0.5F}) + 0.08F * freedom;
  const Point turn{random.within(random.chance(0.5) ? 0.9F : 0.4F), random.within(0.3F)};
  const Point stretch{random.within(0.12F), random.within(0.15F) - 0.2F * turn.real() * turn.real()};
  const float farSide = turn.real() < 0 ? 1 : -1;
  const Plane farCheek = -1.2F * turn.real() * (farSide * x - 0.62F).max(0);
  const auto drift = [&]() -> Plane { return 0.025F * smoothNoise({5, 5}, {kSide, kSide}, random); };
  const Plane dx = turn.real() * depth + farCheek + freedom * (stretch.real() * x.square().min(1) * x + drift());
  const Plane dy = turn.imag() * depth + stretch.imag() * y + freedom * drift();
  return moved(face, dx, dy);
}

// The studio's backdrop is plain, and a room is not.
Plane withClutter(const Plane& face, Random& random) {
  const Plane outside = (8 * (places().x.abs() - random.between(0.95F, 1.25F))).max(0).min(1);
  const float level = random.between(0.05F, 0.6F);
  return face + outside * (level * (1 + 0.4F * smoothNoise({8, 6}, {kSide, kSide}, random)) - face);
}

// Past the frame, the edge pixels repeat.
Plane cutOff(Plane face, Random& random) {
  const auto top = static_cast<Index>(kEyeRow - kEyeDistance * random.between(0.25F, 1.2F));
  const auto bottom = static_cast<Index>(kEyeRow + kEyeDistance * random.between(0.8F, 1.7F));
  for (Index y = 0; y < kSide; ++y) face.row(y) = face.row(std::clamp(y, top, bottom));
  return face;
}

}  // namespace

Portrait standardised(const Portrait& portrait) {
  return {cut(portrait.gray, portrait.span * kSpan.inverse(), {kSide, kSide}), kSpan};
}

Portrait varied(const Portrait& standard, Random& random) {
  Plane face = random.chance(0.5) ? mirror(standard.gray) : standard.gray;
  const float gaze = random.chance(0.3F) ? random.within(0.06F) : 0;
  face = lookingAside(face, gaze);
  if (random.chance(0.6F)) varyEyes(face, withExpression, random);
  if (random.chance(0.3F)) varyEyes(face, withSideLight, random);
  if (random.chance(0.4F)) {
    const int slip = random.chance(0.35F) ? static_cast<int>(random.between(0, 0.2F * kEyeDistance)) : 0;
    varyEyes(face, withSpectacles, random, slip);
    if (random.chance(0.5)) face = withGlare(face, random);
  }
  if (random.chance(0.15F)) varyEyes(face, withFringe, random);
  if (random.chance(0.6F)) face = withClutter(face, random);
  face = reshaped(face, random);
  if (random.chance(0.15F)) face = cutOff(face, random);
  return {throughCheapCamera(face, random), kSpan * Window{gaze}};
}

}  // namespace sparseye::learn
