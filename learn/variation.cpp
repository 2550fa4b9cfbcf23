#include "variation.hpp"

#include <algorithm>

#include "eyes/aligner.hpp"
#include "places.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/codec.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::learn {
namespace {

using Eigen::Index;

Plane noise(Size size, Random& random) {
  Plane plane(size.height, size.width);
  for (float& value : plane.reshaped<Eigen::RowMajor>()) value = random.normal();
  return plane;
}

}  // namespace

Plane displaced(const Plane& crop, const Plane& dx, const Plane& dy) {
  const auto width = static_cast<float>(crop.cols());
  return Plane::NullaryExpr(crop.rows(), crop.cols(), [&](Index y, Index x) {
    return interpolate(crop, {static_cast<float>(x) + width * dx(y, x), static_cast<float>(y) + width * dy(y, x)});
  });
}

Plane smoothNoise(Size grid, Size size, Random& random) {
  return blur(resample(noise(grid, random), size), static_cast<float>(size.width) / static_cast<float>(8 * grid.width));
}

Plane withExpression(const Plane& crop, Random& random) {
  const Places places(crop);
  const Plane lids = random.between(-0.25F, 0.5F) * (places.y - 0.02F) * places.blob(0, {0.24F, 0.11F}, 2);
  const Point browCentre{random.within(0.2F), -0.26F};
  const Plane brow = random.between(-0.03F, 0.05F) * places.blob(browCentre, {0.5F, 0.16F}, 2);
  return displaced(crop, 0 * lids, lids + brow);
}

// Strands: noise drawn out downwards, which thins out towards a ragged hem.
Plane withFringe(const Plane& crop, Random& random) {
  const Places places(crop);
  const Plane upright = resample(noise({90, 3}, random), sizeOf(crop));
  const Plane strands = sample(upright, {0, std::polar(0.8F, random.within(0.7F))}, sizeOf(crop));
  const Point hem{random.within(0.6F), random.between(-0.5F, -0.2F)};
  const Plane cover = (8 * (hem.imag() + hem.real() * places.x - places.y) + strands).max(0).min(1);
  return crop + cover * (random.between(0.03F, 0.3F) * (1 + 0.4F * strands) - crop);
}

// The shadows that the nose and the brow cast.
Plane withSideLight(const Plane& crop, Random& random) {
  const Places places(crop);
  const Point centre{random.between(-0.5F, 0.2F), random.within(0.2F)};
  const Point radii{random.between(0.12F, 0.35F), random.between(0.1F, 0.45F)};
  const Plane shadow = places.blob(centre, radii, random.between(2, 6));
  return crop * (-random.between(0.2F, 1) * shadow).exp();
}

Plane withGaze(const Plane& crop, Random& random) {
  const Plane eyeball = Places(crop).blob(0, {0.15F, 0.065F}, 4);
  const float side = random.chance(0.5) ? 1 : -1;
  const float sideways = side * random.between(0.04F, 0.085F);
  return displaced(crop, sideways * eyeball, random.within(0.01F) * eyeball);
}

// The face is taken as a cylinder that falls away towards the temple, with the eye sunk into it.
Plane withHeadTurn(const Plane& crop, Random& random) {
  const Places places(crop);
  const Plane depth = 0.6F * ((places.x + 0.4F).square() - 0.16F) + 0.1F * (places.blob(0, {0.3F, 0.2F}, 2) - 1);
  const Point turn{random.within(0.35F), random.within(0.25F)};
  return displaced(crop, turn.real() * depth, turn.imag() * depth);
}

Plane withSpectacles(const Plane& crop, Random& random) {
  const Places places(crop);
  const auto pixels = static_cast<float>(crop.cols());
  const Point centre{random.between(-0.08F, 0.1F), random.between(0, 0.1F)};
  const float halfWidth = random.between(0.29F, 0.45F);
  const float halfHeight = random.between(0.14F, 0.23F);
  const float squareness = random.between(2.6F, 5);
  const float tilt = random.within(0.1F);
  const float thickness = 0.004F * std::exp(random.between(0, 2));
  const Plane y = places.y - centre.imag() - tilt * places.x;
  const Plane x = (places.x - centre.real() + tilt * places.y) * (1 + random.between(0, 0.6F) * y);

  // The rim is a superellipse; dividing its equation by its slope gives the distance to it.
  const Plane radius =
      ((x / halfWidth).abs().pow(squareness) + (y / halfHeight).abs().pow(squareness)).pow(1 / squareness);
  const Taps difference{{-0.5, 0, 0.5}};
  const Plane slope = (filterAcross(radius, difference).square() + filterDown(radius, difference).square()).sqrt();
  const Plane outside = (radius - 1) / (slope * pixels + 1e-6F);
  const auto stroke = [&](const Plane& distance) -> Plane {
    return ((thickness - distance.abs()) * pixels + 0.5F).max(0).min(1);
  };
  const Plane bridge = stroke(y + halfHeight * random.between(0.3F, 0.7F));
  const float armSlope = random.within(0.3F);
  const Plane arm = stroke(y + halfHeight * random.between(0.4F, 0.8F) + armSlope * (x - halfWidth));
  const Plane frame = stroke(outside).max((outside > 0).select((x < 0).select(bridge, arm), 0));

  const Plane shadow = blur(sample(frame, {{0, -random.between(0.01F, 0.075F)}}, sizeOf(frame)), 2);
  Plane result = crop * (1 - random.between(0, 0.4F) * shadow);
  result *= 1 - random.between(0, 0.2F) * (outside < 0).cast<float>();
  result += (random.between(0.03F, 0.45F) - result) * frame;
  const Plane glint = (-((outside - thickness * random.within(0.6F)) * pixels / 0.8F).square()).exp();
  const Plane sheen = smoothNoise({4, 3}, sizeOf(crop), random).max(0);
  return result + random.between(0, 0.5F) * glint * sheen;
}

Plane withAnything(Plane crop, Random& random) {
  if (random.chance(0.6F)) crop = withGaze(crop, random);
  if (random.chance(0.5F)) crop = withExpression(crop, random);
  if (random.chance(0.4F)) crop = withHeadTurn(crop, random);
  if (random.chance(0.35F)) crop = withSideLight(crop, random);
  if (random.chance(0.1F)) crop = withFringe(crop, random);
  if (random.chance(0.22F)) crop = withSpectacles(crop, random);
  return crop;
}

Plane throughCheapCamera(const Plane& picture, Random& random) {
  const auto width = static_cast<int>(random.between(48, 200));
  const Size size{width, static_cast<int>(width * picture.rows() / picture.cols())};
  const Plane small = resample(picture, size).max(0);
  Plane photo = blur(small, random.between(0, 1));
  photo = photo.pow(random.between(0.8F, 2));
  const Plane light = smoothNoise({4, 3}, size, random);
  photo *= (light * random.between(0, 0.4F)).exp();
  photo *= random.between(0.4F, 1.3F);
  const Plane grain = noise(size, random);
  photo += grain * random.between(0, 0.012F);
  const auto quality = static_cast<int>(random.between(60, 96));
  return toGray(resample(decodeImage(encodeJpeg(imageFromPlane(photo), quality)), size));
}

Window jitter(const Eigen::Vector4f& reach, Random& random) {
  Eigen::Vector4f parameters;
  for (Index i = 0; i < 4; ++i) parameters[i] = random.within(reach[i]);
  return fromParameters(parameters);
}

}  // namespace sparseye::learn
