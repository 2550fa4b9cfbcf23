#include "surroundings.hpp"

#include "places.hpp"
#include "sparseye/image/filter.hpp"
#include "variation.hpp"

namespace sparseye::learn {

Plane withRelief(const Plane& crop, Random& random) {
  const Places places(crop);
  Plane height = -(places.x - random.between(0, 0.2F)).max(0).square();  // Falling away to the temple.
  height *= random.between(0.8F, 2);
  const auto raise = [&](float amount, Point centre, Point radii) {
    const Point shifted = centre + Point{random.within(0.06F), 0};
    const Point scaled{radii.real() * random.between(0.8F, 1.2F), radii.imag() * random.between(0.8F, 1.2F)};
    height += amount * random.between(0.6F, 1.4F) * places.blob(shifted, scaled, 2);
  };
  raise(0.21F, {-0.49F, 0.35F}, {0.17F, 0.55F});  // Nose.
  raise(-0.1F, {-0.11F, 0}, {0.25F, 0.18F});      // Socket.
  raise(0.065F, 0, {0.16F, 0.115F});              // Eyeball.
  raise(0.02F, {0, -0.25F}, {0.5F, 0.1F});        // Brow.
  raise(0.02F, {0.1F, 0.35F}, {0.3F, 0.15F});     // Cheekbone.

  const Taps difference = static_cast<float>(crop.cols()) * Taps{{-0.5, 0, 0.5}};
  const Plane dx = filterAcross(height, difference);
  const Plane dy = filterDown(height, difference);
  const Point lamp{random.within(2), random.between(-1, 0.3F)};
  const Plane direct = (1 - lamp.real() * dx - lamp.imag() * dy).max(0) /
                       ((1 + dx.square() + dy.square()) * (1 + std::norm(lamp))).sqrt();
  const Plane light = direct + random.between(0.08F, 0.5F);
  return crop * light / light.mean();
}

Plane withSweptHair(const Plane& crop, Random& random) {
  const Places places(crop);
  const float side = random.chance(0.75F) ? 1 : -1;
  const Point outwards = std::polar(1.F, -random.between(0.3F, 1.3F));
  const Plane along = outwards.real() * places.y - outwards.imag() * side * places.x;
  const Plane beyond =
      outwards.real() * side * places.x + outwards.imag() * places.y + random.within(0.5F) * along.square();
  const Plane profile = smoothNoise({200, 4}, {200, 4}, random) + smoothNoise({25, 3}, {200, 4}, random);
  const Plane strands =
      beyond.binaryExpr(along, [&](float a, float b) { return interpolate(profile, {100 + 130 * a, 1.5F + 3 * b}); });
  const float hem = random.between(0.1F, 0.36F);
  const Plane cover = (random.between(10, 40) * (beyond - hem) + 0.4F * strands).max(0).min(1);
  return crop + cover * (random.between(0.04F, 0.35F) * (0.25F * strands).exp() - crop);
}

Plane withEdgeOfFace(const Plane& crop, Random& random) {
  const Places places(crop);
  const std::array outline{random.between(0.28F, 0.5F), random.between(-0.25F, 0.15F), random.between(-0.5F, 0.2F)};
  const Plane beyond = places.x - outline[0] - outline[1] * places.y - outline[2] * places.y.square();
  Plane result = crop;
  const auto paint = [&](float from, float softness, float darkest, float lightest) {
    result += ((beyond - from) / softness + 0.5F).max(0).min(1) * (random.between(darkest, lightest) - result);
  };
  paint(0, random.between(0.01F, 0.08F), 0.02F, 0.25F);
  paint(random.between(0, 0.2F), 0.015F, 0.05F, 0.9F);
  return result;
}

}  // namespace sparseye::learn
