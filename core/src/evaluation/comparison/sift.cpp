// Lowe, "Distinctive image features from scale-invariant keypoints", 2004.
#include <Eigen/LU>
#include <algorithm>
#include <numbers>
#include <optional>

#include "channels/descriptors.hpp"
#include "sparseye/evaluation/descriptors.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::comparison {
namespace {

constexpr int kIntervals = 3;
constexpr float kBaseScale = 1.6F;
constexpr float kLeastContrast = 0.002F;  // Lowe's 0.03 would leave almost nothing on skin.
constexpr float kMostElongation = 10;
constexpr int kBorder = 4;
constexpr std::size_t kMaxKeypoints = 128;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;

float scaleOf(float level) { return kBaseScale * std::exp2(level / kIntervals); }

struct Octave {
  std::vector<Plane> differences;
  std::vector<Gradients> gradients;  ///< Of the levels from 1 to kIntervals.
};

/// The first octave is at twice the picture's size.
std::vector<Octave> scaleSpace(const Plane& gray) {
  const auto [width, height] = sizeOf(gray);
  // A photo is taken to have a blur of half a pixel already.
  Plane base = blur(resample(gray, {2 * width, 2 * height}), std::sqrt(kBaseScale * kBaseScale - 1));
  std::vector<Octave> octaves;
  while (std::min(base.rows(), base.cols()) > 4 * Eigen::Index{kBorder}) {
    Octave& octave = octaves.emplace_back();
    Plane previous = base;
    for (int level = 1; level <= kIntervals + 2; ++level) {
      const float from = scaleOf(static_cast<float>(level - 1));
      const float to = scaleOf(static_cast<float>(level));
      Plane next = blur(previous, std::sqrt(to * to - from * from));
      octave.differences.emplace_back(next - previous);
      if (level <= kIntervals) octave.gradients.push_back(gradientsOf(next));
      if (level == kIntervals) base = next(Eigen::seqN(0, next.rows() / 2, 2), Eigen::seqN(0, next.cols() / 2, 2));
      previous = std::move(next);
    }
  }
  return octaves;
}

/// Lengths are in its octave's pixels.
struct Extremum {
  int octave;
  int level;
  Point position;
  float scale;
  float contrast;
};

using Site = Eigen::Vector3i;  // x, y and level.

float valueAt(const Octave& octave, const Site& site) { return octave.differences[site.z()](site.y(), site.x()); }

bool isExtremum(const Octave& octave, const Site& site) {
  const float value = valueAt(octave, site);
  if (std::abs(value) < kLeastContrast / 2) return false;
  for (int i = 0; i < 27; ++i) {
    const Site step(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
    if (!step.isZero() && value * (value - valueAt(octave, site + step)) <= 0) return false;
  }
  return true;
}

/// Fits a quadratic around the site, and drops what is faint, lies along an edge or belongs to another site.
std::optional<Extremum> refine(const Octave& octave, int number, const Site& site) {
  const auto at = [&](const Site& step) { return valueAt(octave, site + step); };
  const float centre = valueAt(octave, site);
  Eigen::Vector3f slope;
  Eigen::Matrix3f curvature;
  for (int i = 0; i < 3; ++i) {
    const Site a = Site::Unit(i);
    slope[i] = (at(a) - at(-a)) / 2;
    curvature(i, i) = at(a) + at(-a) - 2 * centre;
    for (int j = 0; j < i; ++j) {
      const Site b = Site::Unit(j);
      curvature(i, j) = curvature(j, i) = (at(a + b) + at(-a - b) - at(a - b) - at(b - a)) / 4;
    }
  }
  const Eigen::Vector3f offset = -curvature.inverse() * slope;
  const float contrast = std::abs(centre + slope.dot(offset) / 2);
  const Eigen::Matrix2f spatial = curvature.topLeftCorner<2, 2>();
  const bool round = spatial.trace() * spatial.trace() * kMostElongation <
                     (kMostElongation + 1) * (kMostElongation + 1) * spatial.determinant();
  if (!round || !(offset.array().abs() < 1).all() || contrast < kLeastContrast) return std::nullopt;
  const Eigen::Vector3f place = site.cast<float>() + offset;
  return Extremum{number, site.z(), {place.x(), place.y()}, scaleOf(place.z()), contrast};
}

/// Highest contrast first.
std::vector<Extremum> findExtrema(std::span<const Octave> octaves) {
  std::vector<Extremum> extrema;
  for (int number = 0; number < std::ssize(octaves); ++number) {
    const Octave& octave = octaves[number];
    const auto [width, height] = sizeOf(octave.differences.front());
    for (int level = 1; level <= kIntervals; ++level) {
      for (int y = kBorder; y < height - kBorder; ++y) {
        for (int x = kBorder; x < width - kBorder; ++x) {
          if (!isExtremum(octave, {x, y, level})) continue;
          if (const auto extremum = refine(octave, number, {x, y, level})) extrema.push_back(*extremum);
        }
      }
    }
  }
  std::ranges::stable_sort(extrema, std::greater(), &Extremum::contrast);
  return extrema;
}

/// Visits each pixel within `radius`: its offset, its direction in turns, and its magnitude under a Gaussian window.
void forEachGradient(const Gradients& gradients, Point centre, float radius, float sigma, const auto& visit) {
  const auto [width, height] = sizeOf(gradients.strength);
  const auto from = [&](float middle) { return std::max(0, static_cast<int>(middle - radius)); };
  const auto to = [&](float middle, int size) { return std::min(size, static_cast<int>(middle + radius) + 1); };
  for (int y = from(centre.imag()); y < to(centre.imag(), height); ++y) {
    for (int x = from(centre.real()); x < to(centre.real(), width); ++x) {
      const Point offset = Point(static_cast<float>(x), static_cast<float>(y)) - centre;
      if (std::norm(offset) > radius * radius) continue;
      const float magnitude = gradients.strength(y, x) * gradients.strength(y, x);
      visit(offset, gradients.direction(y, x), magnitude * std::exp(-std::norm(offset) / (2 * sigma * sigma)));
    }
  }
}

/// In turns: each peak of the neighbourhood's directions that reaches 80 % of the highest.
std::vector<float> orientations(const Gradients& gradients, const Extremum& extremum) {
  constexpr int kBins = 36;
  using Ring = std::array<float, kBins>;
  const auto around = [](const Ring& ring, int bin) {
    return std::array{ring[(bin + kBins - 1) % kBins], ring[bin], ring[(bin + 1) % kBins]};
  };
  Ring votes{};
  const float sigma = 1.5F * extremum.scale;
  forEachGradient(gradients, extremum.position, 3 * sigma, sigma, [&](Point /*offset*/, float direction, float weight) {
    votes[std::lround(direction * kBins) % kBins] += weight;
  });
  for (int pass = 0; pass < 3; ++pass) {
    const Ring rough = votes;
    for (int bin = 0; bin < kBins; ++bin) {
      const auto [before, here, after] = around(rough, bin);
      votes[bin] = (before + here + after) / 3;
    }
  }
  std::vector<float> peaks;
  const float bar = 0.8F * std::ranges::max(votes);
  for (int bin = 0; bin < kBins; ++bin) {
    const auto [before, here, after] = around(votes, bin);
    if (here < bar || here <= before || here <= after) continue;
    peaks.push_back((static_cast<float>(bin) + (before - after) / (2 * (before - 2 * here + after))) / kBins);
  }
  return peaks;
}

/// Eight directions in each of 4×4 cells, all turned with the keypoint.
std::array<std::uint8_t, 128> describe(const Gradients& gradients, const Extremum& extremum, float orientation) {
  const float cell = 3 * extremum.scale;
  const Point toCells = std::polar(1 / cell, -kTurn * orientation);
  Eigen::Array<float, 128, 1> sums = Eigen::Array<float, 128, 1>::Zero();
  const auto vote = [&](Point offset, float direction, float weight) {
    const Point place = offset * toCells + Point(1.5F, 1.5F);
    const Eigen::Array3f exact(place.real(), place.imag(), 8 * (direction - orientation + 2));
    const Eigen::Array3f lower = exact.floor();
    for (int corner = 0; corner < 8; ++corner) {
      const Eigen::Array3i bin = lower.cast<int>() + Eigen::Array3i(corner % 2, corner / 2 % 2, corner / 4);
      if (bin.x() < 0 || bin.x() > 3 || bin.y() < 0 || bin.y() > 3) continue;
      sums[32 * bin.y() + 8 * bin.x() + bin.z() % 8] += weight * (1 - (exact - bin.cast<float>()).abs()).prod();
    }
  };
  forEachGradient(gradients, extremum.position, 2.5F * std::numbers::sqrt2_v<float> * cell, 2 * cell, vote);

  sums = sums.matrix().normalized().array().min(0.2F);  // So that a few hard edges do not decide.
  sums = (512 * sums.matrix().normalized().array()).round().min(255);
  std::array<std::uint8_t, 128> descriptor{};
  std::ranges::copy(sums.cast<std::uint8_t>().eval(), descriptor.begin());
  return descriptor;
}

int squaredDistance(const Keypoint& a, const Keypoint& b) {
  int sum = 0;
  for (std::size_t i = 0; i < a.descriptor.size(); ++i) {
    const int difference = a.descriptor[i] - b.descriptor[i];
    sum += difference * difference;
  }
  return sum;
}

}  // namespace

std::vector<Keypoint> sift(const Plane& gray) {
  const std::vector<Octave> octaves = scaleSpace(gray);
  std::vector<Keypoint> keypoints;
  for (const Extremum& extremum : findExtrema(octaves)) {
    const Gradients& gradients = octaves[extremum.octave].gradients[extremum.level - 1];
    const float pixel = std::ldexp(0.5F, extremum.octave);
    // Doubling put the first pixel's centre a quarter of a pixel outside the picture's first.
    const Point position = pixel * extremum.position - Point(0.25F, 0.25F);
    for (const float orientation : orientations(gradients, extremum)) {
      keypoints.push_back({position, pixel * extremum.scale, describe(gradients, extremum, orientation)});
      if (keypoints.size() == kMaxKeypoints) return keypoints;
    }
  }
  return keypoints;
}

int countMatches(std::span<const Keypoint> probe, std::span<const Keypoint> other, float reach) {
  constexpr double kRatio = 0.8;
  constexpr int kUnrelated = 512 * 512;  // Stands in for a rival where there is none: descriptors 60° apart.
  std::vector<bool> matched(other.size());
  for (const Keypoint& keypoint : probe) {
    std::size_t nearest = 0;
    int least = kUnrelated;
    int second = kUnrelated;
    for (std::size_t i = 0; i < other.size(); ++i) {
      if (std::norm(other[i].position - keypoint.position) > reach * reach) continue;
      const int distance = squaredDistance(keypoint, other[i]);
      second = std::min(second, std::max(least, distance));
      if (distance < least) nearest = i;
      least = std::min(least, distance);
    }
    if (least < kRatio * kRatio * second) matched[nearest] = true;
  }
  return static_cast<int>(std::count(matched.begin(), matched.end(), true));
}

}  // namespace sparseye::comparison
