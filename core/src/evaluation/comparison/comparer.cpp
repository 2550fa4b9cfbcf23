#include "sparseye/evaluation/comparer.hpp"

#include <algorithm>
#include <mutex>

#include "sparseye/evaluation/descriptors.hpp"

namespace sparseye {
namespace {

using namespace comparison;

/// A cue fills in one of the two.
struct Marks {
  CellValues cells;
  std::vector<Keypoint> keypoints;
};

struct Cue {
  Marks (*describe)(const Plane&);
  float (*likeness)(const Marks& probe, const Marks& other);
};

template <CellValues (*Describe)(const Plane&)>
Marks cellsBy(const Plane& picture) {
  return {.cells = Describe(picture)};
}

Marks keypointsOf(const Plane& picture) { return {.keypoints = sift(picture)}; }

float negatedEuclidean(const Marks& a, const Marks& b) { return -(a.cells - b.cells).matrix().norm(); }

float negatedChiSquared(const Marks& a, const Marks& b) {
  return -((a.cells - b.cells).square() / (a.cells + b.cells + 1e-12F)).sum();
}

float matchingKeypoints(const Marks& a, const Marks& b) {
  constexpr float kReach = 0.2F * Comparer::kPictureSize.width;
  return static_cast<float>(countMatches(a.keypoints, b.keypoints, kReach));
}

constexpr std::array<Cue, 5> kCues{{{cellsBy<lbp>, negatedEuclidean},
                                    {cellsBy<hog>, negatedEuclidean},
                                    {keypointsOf, matchingKeypoints},
                                    {cellsBy<gist>, negatedChiSquared},
                                    {cellsBy<uniformLbp>, negatedChiSquared}}};

/// The first cue of each of kComparisonRecognisers, and how many it has.
constexpr std::array<std::pair<std::size_t, std::size_t>, kComparisonRecognisers.size()> kCuesUsed{
    {{0, 1}, {1, 1}, {2, 1}, {0, 3}, {3, 1}, {4, 1}, {3, 2}}};

/// In standard deviations from their own mean, which takes no label and nothing learned.
Eigen::ArrayXd standardised(const Eigen::ArrayXd& scores) {
  const Eigen::ArrayXd centred = scores - scores.mean();
  return centred / (std::sqrt(centred.square().mean()) + 1e-9);
}

class CueComparer final : public Comparer {
 public:
  explicit CueComparer(std::span<const Cue> cues) : cues_(cues) {}

  std::size_t add(const Plane& picture) override {
    std::vector<Described> described;
    described.reserve(cues_.size());
    for (const Cue& cue : cues_) described.push_back({cue.describe(picture)});
    const std::scoped_lock lock(mutex_);
    pictures_.push_back(std::move(described));
    return pictures_.size() - 1;
  }

  std::vector<double> compare(std::size_t probe, std::span<const std::size_t> enrolled) override {
    if (enrolled.empty()) return {};
    Eigen::ArrayXd fused = Eigen::ArrayXd::Zero(std::ssize(enrolled));
    for (std::size_t cue = 0; cue < cues_.size(); ++cue) {
      Eigen::ArrayXd scores(fused.size());
      for (Eigen::Index i = 0; i < scores.size(); ++i) scores[i] = likeness(cue, probe, enrolled[i]);
      fused += cues_.size() == 1 ? scores : standardised(scores);
    }
    fused /= static_cast<double>(cues_.size());
    return {fused.begin(), fused.end()};
  }

 private:
  struct Described {
    Marks marks;
    std::vector<float> likenesses;  ///< To each other picture; NaN until it is needed.
  };

  // Repeated splits meet the same pairs again and again.
  float likeness(std::size_t cue, std::size_t probe, std::size_t other) {
    constexpr std::size_t kMostToRemember = 4096;  // 64 MB a cue.
    auto& [marks, likenesses] = pictures_[probe][cue];
    const auto measure = [&] { return cues_[cue].likeness(marks, pictures_[other][cue].marks); };
    if (pictures_.size() > kMostToRemember) return measure();
    likenesses.resize(pictures_.size(), std::numeric_limits<float>::quiet_NaN());
    if (std::isnan(likenesses[other])) likenesses[other] = measure();
    return likenesses[other];
  }

  std::span<const Cue> cues_;
  std::vector<std::vector<Described>> pictures_;
  std::mutex mutex_;
};

}  // namespace

std::unique_ptr<Comparer> makeComparer(std::string_view name) {
  checkComparisonRecogniser(name);
  const auto [first, count] =
      kCuesUsed[std::ranges::find(kComparisonRecognisers, name) - kComparisonRecognisers.begin()];
  return std::make_unique<CueComparer>(std::span(kCues).subspan(first, count));
}

}  // namespace sparseye
