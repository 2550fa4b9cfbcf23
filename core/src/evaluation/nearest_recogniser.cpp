#include <algorithm>
#include <numeric>

#include "evaluation/recogniser.hpp"
#include "recognition/voting.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye {
namespace {

/// The winner's lead over the next person, as a share of its lead over the last: from 0 to 1, like the SCI.
std::optional<double> confidenceOf(std::span<const Match> ranked) {
  if (ranked.size() < 2) return std::nullopt;
  const double lead = ranked[0].score - ranked[1].score;
  return lead > 0 ? lead / (ranked[0].score - ranked.back().score) : 0;
}

class NearestRecogniser final : public Recogniser {
 public:
  NearestRecogniser(Comparer& comparer, std::size_t images) : comparer_(comparer), picturesOf_(images) {}

  void describe(std::size_t image, const Image& pixels, Role role, std::span<const StoredEye> stored) override {
    const auto take = [&](const Crop& crop) {
      const RgbPlanes rgb = resample(crop.withoutMargin(), Comparer::kPictureSize);
      std::string fault = flatnessFault(rgb);
      if (!fault.empty()) return fault;
      picturesOf_[image].push_back(comparer_.add(crop.framing.side == Side::Right ? mirror(toGray(rgb)) : toGray(rgb)));
      return fault;
    };
    std::vector<Crop> crops;
    for (const StoredEye& eye : stored) crops.push_back({decodeImage(eye.crop), eye.framing});
    const std::vector<Subject> subjects = stored.empty() ? findSubjects(pixels) : std::vector<Subject>();
    if (stored.empty()) crops = cropEyes(pixels, subjects.empty() ? Subject() : subjects.front());
    keepUsable(crops, take);
    if (subjects.size() > 1 && (role == Role::Enrolled || role == Role::Split)) {
      throw Error(ErrorCode::SeveralFaces, "the image shows several faces, so it cannot be enrolled");
    }
  }

  [[nodiscard]] bool canProbe(std::size_t image) const override { return !picturesOf_[image].empty(); }

  void startFold() override {
    enrolled_.clear();
    sources_.clear();
  }

  void enroll(std::uint32_t image, std::uint32_t person, std::string_view /*label*/) override {
    for (const std::size_t picture : picturesOf_[image]) {
      enrolled_.push_back(picture);
      sources_.push_back({person, image});
    }
  }

  // Each of the probe's eyes finds a person's best picture, and the eyes' scores are averaged.
  [[nodiscard]] Trial test(std::size_t image) const override {
    Trial trial{.threshold = kNoScore};
    const std::vector<std::size_t>& eyes = picturesOf_[image];
    trial.matches = bestOfEachPerson(eyes.front());
    if (eyes.size() > 1) {
      const std::vector<Match> others = bestOfEachPerson(eyes.back());
      for (std::size_t i = 0; i < others.size(); ++i) {
        trial.matches[i].score = std::midpoint(trial.matches[i].score, others[i].score);
      }
    }
    std::ranges::sort(trial.matches, std::less(), [](const Match& it) { return std::pair(-it.score, it.person); });
    trial.named = trial.matches.front().person;
    trial.sci = confidenceOf(trial.matches);
    return trial;
  }

 private:
  [[nodiscard]] std::vector<Match> bestOfEachPerson(std::size_t picture) const {
    const std::vector<double> scores = comparer_.compare(picture, enrolled_);
    std::vector<Match> best(std::ranges::max(sources_, {}, &Match::person).person + 1);
    for (std::size_t i = 0; i < scores.size(); ++i) {
      const Match& source = sources_[i];
      if (scores[i] > best[source.person].score) best[source.person] = {source.person, source.image, scores[i]};
    }
    std::erase_if(best, [](const Match& match) { return match.score == kNoScore; });
    return best;
  }

  Comparer& comparer_;
  std::vector<std::vector<std::size_t>> picturesOf_;
  std::vector<std::size_t> enrolled_;
  std::vector<Match> sources_;  ///< Of each enrolled picture.
};

}  // namespace

std::unique_ptr<Recogniser> nearestRecogniser(Comparer& comparer, std::size_t images) {
  return std::make_unique<NearestRecogniser>(comparer, images);
}

}  // namespace sparseye
