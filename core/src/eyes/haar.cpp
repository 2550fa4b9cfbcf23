#include "eyes/haar.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "kernel.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

struct Box {
  std::int8_t x, y, width, height, weight;
};

// A weighted sum of brightness over two or three boxes.
using Feature = std::array<Box, 3>;

// Tree i tests feature 2i, and then either stops at its first leaf or lets feature 2i + 1 choose between the others.
struct Tree {
  int stopsAbove;
  std::array<float, 2> thresholds;
  std::array<float, 3> leaves;
};

struct Stage {
  int trees;
  float threshold;
};

constexpr std::array<Stage, 20> kStages{{
#include "haar_stages.inc"
}};
constexpr std::array<Tree, 1047> kTrees{{
#include "haar_trees.inc"
}};
constexpr std::array<Feature, 2 * kTrees.size()> kFeatures{{
#include "haar_features.inc"
}};
static_assert(kStages.back().trees > 0 && kTrees.back().leaves[0] > 0 && kFeatures.back()[0].width > 0);

// Neighbouring squares mostly fail at the same stage, so a run of them goes through together, one in each vector lane.
#ifdef SPARSEYE_DISPATCH
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif
using Lanes = float __attribute__((vector_size(4 * kLanes)));
using WholeLanes = std::int32_t __attribute__((vector_size(4 * kLanes)));
using WrappingLanes = std::uint32_t __attribute__((vector_size(4 * kLanes)));

// Running sums of 8-bit levels. They may wrap round, since the sum over any box of a square does not.
using Sums = Eigen::Array<std::uint32_t, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

struct Integrals {
  Sums levels;
  Sums squares;

  // The edge pixels are repeated in the margin, and for one more run of squares to the right.
  Integrals(const Plane& gray, int margin)
      : levels(Sums::Zero(gray.rows() + Index{2} * margin + 1, gray.cols() + Index{2} * margin + kLanes)),
        squares(levels) {
    for (Index y = 1; y < levels.rows(); ++y) {
      const float* row = &gray(std::clamp<Index>(y - 1 - margin, 0, gray.rows() - 1), 0);
      std::uint32_t sum = 0;
      std::uint32_t sumOfSquares = 0;
      for (Index x = 1; x < levels.cols(); ++x) {
        const int level = static_cast<int>(row[std::clamp<Index>(x - 1 - margin, 0, gray.cols() - 1)] * 255.9F);
        levels(y, x) = levels(y - 1, x) + (sum += level);
        squares(y, x) = squares(y - 1, x) + (sumOfSquares += level * level);
      }
    }
  }
};

[[gnu::always_inline]] inline void addBox(Lanes& total, const std::uint32_t* corner, Index stride, const Box& box) {
  const std::uint32_t* top = corner + box.y * stride + box.x;
  const std::uint32_t* bottom = top + box.height * stride;
  WrappingLanes a{}, b{}, c{}, d{};
  std::memcpy(&a, top, sizeof a);
  std::memcpy(&b, top + box.width, sizeof b);
  std::memcpy(&c, bottom, sizeof c);
  std::memcpy(&d, bottom + box.width, sizeof d);
  total += static_cast<float>(box.weight) * __builtin_convertvector(reinterpret_cast<WholeLanes>(a - b - c + d), Lanes);
}

[[gnu::always_inline]] inline void addFeature(Lanes& total, const std::uint32_t* corner, Index stride,
                                              const Feature& feature) {
  addBox(total, corner, stride, feature[0]);
  addBox(total, corner, stride, feature[1]);
  if (feature[2].weight != 0) addBox(total, corner, stride, feature[2]);
}

// Which of the run of squares from this corner on pass every stage, a bit for each.
SPARSEYE_KERNEL unsigned survivors(const Integrals& integrals, int x, int y, unsigned alive) {
  constexpr Box kInner{1, 1, kHaarSide - 2, kHaarSide - 2, 1};
  constexpr float kArea = kInner.width * kInner.height;
  constexpr float kFlat = 3 * kArea;  // A standard deviation of three levels.
  const std::uint32_t* corner = &integrals.levels(y, x);
  const Index stride = integrals.levels.cols();

  Lanes sum{};
  Lanes contrast{};
  addBox(sum, corner, stride, kInner);
  addBox(contrast, &integrals.squares(y, x), stride, kInner);
  for (int i = 0; i < kLanes; ++i) {
    contrast[i] = std::sqrt(std::abs(kArea * contrast[i] - sum[i] * sum[i]));
    alive &= ~(static_cast<unsigned>(contrast[i] < kFlat) << i);
  }

  std::size_t index = 0;
  for (const Stage& stage : kStages) {
    if (alive == 0) break;
    Lanes score{};
    for (const std::size_t end = index + stage.trees; index < end; ++index) {
      const auto& [stopsAbove, thresholds, leaves] = kTrees[index];
      Lanes first = -thresholds[0] * contrast;
      Lanes second = -thresholds[1] * contrast;
      addFeature(first, corner, stride, kFeatures[2 * index]);
      addFeature(second, corner, stride, kFeatures[2 * index + 1]);
      if (stopsAbove != 0) first = -first;
      score += first < 0 ? leaves[0] + Lanes{} : second < 0 ? leaves[1] + Lanes{} : leaves[2] + Lanes{};
    }
    for (int i = 0; i < kLanes; ++i) alive &= ~(static_cast<unsigned>(score[i] < stage.threshold) << i);
  }
  return alive;
}

}  // namespace

std::vector<Point> scanForFaces(const Plane& gray, int overhang, const std::function<bool(Point)>& wanted) {
  const auto [width, height] = sizeOf(gray);
  const int spare = 2 * overhang - kHaarSide;
  const auto centreOf = [&](int x, int y) {
    return Point(static_cast<float>(2 * x - spare - 1), static_cast<float>(2 * y - spare - 1)) / 2.F;
  };
  const Integrals integrals(gray, overhang);
  std::vector<Point> centres;
  for (int y = 0; y <= height + spare; y += 2) {
    int first = 0;
    int last = width + spare;
    while (first <= last && !wanted(centreOf(first, y))) ++first;
    while (first <= last && !wanted(centreOf(last, y))) --last;
    for (int x = first; x <= last; x += kLanes) {
      const unsigned passed = survivors(integrals, x, y, (1U << std::min(kLanes, last - x + 1)) - 1);
      for (int i = 0; i < kLanes; ++i) {
        if ((passed >> i & 1U) != 0) centres.push_back(centreOf(x + i, y));
      }
    }
  }
  return centres;
}

}  // namespace sparseye
