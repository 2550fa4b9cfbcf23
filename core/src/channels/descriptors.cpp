#include "channels/descriptors.hpp"

#include <numbers>

#include "kernel.hpp"
#include "sparseye/image/filter.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

constexpr float kTurn = 2 * std::numbers::pi_v<float>;

// For `count` pixels from `centre` on, in a plane of this width.
SPARSEYE_KERNEL void differentiate(const float* centre, Index width, Index count, float* strength, float* direction) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    const float dx = centre[i + 1] - centre[i - 1];
    const float dy = centre[i + width] - centre[i - width];
    strength[i] = std::sqrt(std::sqrt(dx * dx + dy * dy));
    // The arctangent to a quarter of a degree, from one octant.
    const float ax = std::abs(dx);
    const float ay = std::abs(dy);
    const float ratio = (ax < ay ? ax : ay) / ((ax < ay ? ay : ax) + 1e-12F);
    const float octant = ratio * (0.125F + 0.04345F * (1 - ratio));
    const float quadrant = ay > ax ? 0.25F - octant : octant;
    const float half = dx < 0 ? 0.5F - quadrant : quadrant;
    direction[i] = dy < 0 ? 1 - half : half;
  }
}

// A plane filtered by a wave e^(i(ax + by)) under a separable envelope, on every `rowStep`-th row. The four real
// products also give the mirrored wave, (−a, b).
struct Wave {
  Plane cosCos, cosSin, sinCos, sinSin;  // Down, then across.

  Wave(const Plane& plane, const Taps& envelope, float a, float b, int rowStep) {
    const Taps offsets = tapOffsets(static_cast<int>(envelope.size() / 2));
    const auto down = [&](const Taps& wave) { return filterDown(plane, envelope * wave, rowStep); };
    const Taps cosine = envelope * (a * offsets).cos();
    const Taps sine = envelope * (a * offsets).sin();
    const bool level = std::abs(b) < 1e-6F;  // Along an axis, half of the products vanish.
    const bool upright = std::abs(a) < 1e-6F;
    const Plane even = down((b * offsets).cos());
    const Plane odd = level ? Plane() : down((b * offsets).sin());
    const auto across = [&](bool vanishes, const Plane& rows, const Taps& taps) -> Plane {
      return vanishes ? Plane::Zero(even.rows(), even.cols()) : filterAcross(rows, taps);
    };
    cosCos = across(false, even, cosine);
    cosSin = across(upright, even, sine);
    sinCos = across(level, odd, cosine);
    sinSin = across(level || upright, odd, sine);
  }

  [[nodiscard]] float real(Index pixel, float side) const { return cosCos(pixel) - side * sinSin(pixel); }
  [[nodiscard]] float imaginary(Index pixel, float side) const { return sinCos(pixel) + side * cosSin(pixel); }
};

SPARSEYE_KERNEL Plane energyOf(const Wave& wave, float side) {
  Plane energy(wave.cosCos.rows(), wave.cosCos.cols());
  const Index count = energy.size();
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    const float real = wave.real(i, side);
    const float imaginary = wave.imaginary(i, side);
    energy(i) = std::sqrt(std::sqrt(real * real + imaginary * imaginary));
  }
  return energy;
}

SPARSEYE_KERNEL void appendSigns(PhaseCodes& codes, const Wave& wave, float side) {
  constexpr float kBar = 1e-4F;  // Above rounding noise, so that a flat patch has one code on every machine.
  const Index count = codes.size();
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    codes(i) = 4 * codes(i) + (wave.real(i, side) > kBar ? 2 : 0) + (wave.imaginary(i, side) > kBar ? 1 : 0);
  }
}

}  // namespace

Plane logIntensity(const Plane& gray) { return (gray + 0.03F).log(); }

Gradients gradientsOf(const Plane& plane) {
  Gradients gradients{Plane::Zero(plane.rows(), plane.cols()), Plane::Zero(plane.rows(), plane.cols())};
  auto& [strength, direction] = gradients;
  differentiate(&plane(1, 0), plane.cols(), plane.size() - 2 * plane.cols(), &strength(1, 0), &direction(1, 0));
  strength.col(0) = 0;
  strength.col(plane.cols() - 1) = 0;
  return gradients;
}

Histograms pool(const Gradients& gradients, Size grid, int bins) {
  const auto& [strength, direction] = gradients;
  Cells cells(sizeOf(strength), grid, bins);
  cells.voteAround(direction, strength);
  return cells.normalised();
}

GaborEnergies gaborEnergiesOf(const Plane& plane) {
  constexpr float kWavelength = 4.8F;
  const Taps envelope = gaussianTaps(kWavelength / 2);
  // The filters let a little of the local mean through, and on smooth skin that would be all they saw.
  const Plane detail = plane - blur(plane, kWavelength / 2);
  GaborEnergies energies;
  for (int k = 0; k <= kGaborOrientations / 2; ++k) {
    const float angle = kTurn / 2 * static_cast<float>(k) / kGaborOrientations;
    const Wave wave(detail, envelope, kTurn / kWavelength * std::cos(angle), kTurn / kWavelength * std::sin(angle), 2);
    energies[k] = energyOf(wave, 1);
    if (k % (kGaborOrientations / 2) != 0) energies[kGaborOrientations - k] = energyOf(wave, -1);
  }
  return energies;
}

Histograms pool(const GaborEnergies& energies, Size grid) {
  Cells cells(sizeOf(energies[0]), grid, kGaborOrientations);
  for (int k = 0; k < kGaborOrientations; ++k) cells.vote(k, energies[k]);
  return cells.normalised();
}

PhaseCodes phaseCodesOf(const Plane& plane) {
  const Taps box = Taps::Ones(7);
  const float frequency = kTurn / static_cast<float>(box.size());
  PhaseCodes codes = PhaseCodes::Zero(plane.rows(), plane.cols());
  appendSigns(codes, Wave(plane, box, frequency, 0, 1), 1);
  appendSigns(codes, Wave(plane, box, 0, frequency, 1), 1);
  const Wave diagonal(plane, box, frequency, frequency, 1);
  appendSigns(codes, diagonal, 1);
  appendSigns(codes, diagonal, -1);
  return codes;
}

Histograms pool(const PhaseCodes& codes, Size grid) {
  Cells cells({static_cast<int>(codes.cols()), static_cast<int>(codes.rows())}, grid, kPhaseCodes);
  for (int y = 0; y < codes.rows(); ++y) {
    for (int x = 0; x < codes.cols(); ++x) cells.vote(x, y, codes(y, x), 1);
  }
  return cells.normalised();
}

}  // namespace sparseye
