#include <bit>
#include <numbers>

#include "channels/descriptors.hpp"
#include "sparseye/evaluation/descriptors.hpp"
#include "sparseye/image/filter.hpp"

namespace sparseye::comparison {
namespace {

constexpr Size kParkGrid{7, 5};
constexpr int kParkBins = 8;
constexpr float kParkBlur = 1;
constexpr int kNeighbours = 8;
constexpr int kPatterns = 1 << kNeighbours;

using Codes = Eigen::Array<int, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// Each pixel adds its weight to its bin in the one cell that holds it. A cell's bins then sum to 1, or are all 0.
CellValues shares(const Codes& bins, const Plane& weights, Size grid, int binCount) {
  CellValues sums = CellValues::Zero(binCount, static_cast<Eigen::Index>(grid.area()));
  for (Eigen::Index y = 0; y < bins.rows(); ++y) {
    const auto row = y * grid.height / bins.rows();
    for (Eigen::Index x = 0; x < bins.cols(); ++x) {
      sums(bins(y, x), row * grid.width + x * grid.width / bins.cols()) += weights(y, x);
    }
  }
  for (auto cell : sums.colwise()) cell /= cell.sum() + 1e-6F;
  return sums;
}

CellValues shares(const Codes& bins, Size grid, int binCount) {
  return shares(bins, Plane::Ones(bins.rows(), bins.cols()), grid, binCount);
}

/// Bit k is set where the neighbour k eighths of a turn anticlockwise from the right is at least as bright.
Codes binaryPatterns(const Plane& gray, float radius) {
  constexpr float kRoundingNoise = 1e-6F;
  Codes codes = Codes::Zero(gray.rows(), gray.cols());
  for (int k = 0; k < kNeighbours; ++k) {
    const Point offset = std::polar(radius, -2 * std::numbers::pi_v<float> * static_cast<float>(k) / kNeighbours);
    for (int y = 0; y < gray.rows(); ++y) {
      for (int x = 0; x < gray.cols(); ++x) {
        const float neighbour = interpolate(gray, Point(static_cast<float>(x), static_cast<float>(y)) + offset);
        if (neighbour >= gray(y, x) - kRoundingNoise) codes(y, x) += 1 << k;
      }
    }
  }
  return codes;
}

/// A pattern is uniform when it changes at most twice round the circle. Each has a bin, and the others share bin 0.
constexpr std::array<int, kPatterns> kUniformBins = [] {
  std::array<int, kPatterns> bins{};
  int last = 0;
  for (unsigned code = 0; code < kPatterns; ++code) {
    if (std::popcount(code ^ std::rotl(static_cast<std::uint8_t>(code), 1)) <= 2) bins[code] = ++last;
  }
  return bins;
}();

}  // namespace

CellValues lbp(const Plane& gray) {
  return shares(binaryPatterns(blur(gray, kParkBlur), 1) / (kPatterns / kParkBins), kParkGrid, kParkBins);
}

CellValues hog(const Plane& gray) {
  const Gradients gradients = gradientsOf(blur(gray, kParkBlur));
  const Codes signedBins = (gradients.direction * (2 * kParkBins)).cast<int>();
  const Codes bins = signedBins.unaryExpr([](int bin) { return bin % kParkBins; });
  return shares(bins, gradients.strength.square(), kParkGrid, kParkBins);
}

CellValues uniformLbp(const Plane& gray) {
  const Codes bins = binaryPatterns(gray, 2).unaryExpr([](int code) { return kUniformBins[code]; });
  return shares(bins, {8, 8}, kUniformBins.back() + 1);
}

}  // namespace sparseye::comparison
