#include "evaluation/recogniser.hpp"

namespace sparseye {
namespace {

std::optional<double> winnersSci(const Identification& result) {
  if (result.candidates.size() < 2 || result.channels.empty()) return std::nullopt;
  double sum = 0;
  for (const ChannelVote& vote : result.channels) {
    if (vote.label == result.candidates.front().label) sum += vote.sci.value_or(0);
  }
  return sum / static_cast<double>(result.channels.size());
}

class SparseRecogniser final : public Recogniser {
 public:
  SparseRecogniser(const EvaluateOptions& options, std::size_t images)
      : gallery_(options.preset), options_{.coder = options.method, .top = 0}, samples_(images), probes_(images) {}

  void describe(std::size_t image, const Image& pixels, Role role, std::span<const StoredEye> stored) override {
    if (stored.empty()) {
      if (role != Role::Enrolled) probes_[image] = gallery_.describe(pixels);
      if (role == Role::Enrolled || role == Role::Split) samples_[image] = gallery_.prepare(pixels);
    }
    for (const StoredEye& eye : stored) {
      probes_[image].eyes.push_back(samples_[image].eyes.emplace_back(gallery_.describeAgain(eye)).features);
    }
  }

  [[nodiscard]] bool canProbe(std::size_t image) const override { return !probes_[image].eyes.empty(); }

  void startFold() override {
    gallery_ = Gallery(gallery_.preset());
    sources_.clear();
  }

  void enroll(std::uint32_t image, std::uint32_t person, std::string_view label) override {
    gallery_.enroll(label, samples_[image]);
    for (const Record& record : std::span(gallery_.records()).subspan(sources_.size())) {
      sources_[record.id] = {person, image};
    }
  }

  [[nodiscard]] Trial test(std::size_t image) const override {
    const Identification result = gallery_.identify({&probes_[image], 1}, options_);
    Trial trial{.threshold = result.threshold, .sci = winnersSci(result)};
    for (const Candidate& candidate : result.candidates) {
      const Match& source = sources_.at(candidate.record);
      trial.matches.push_back({source.person, source.image, candidate.score, -candidate.residual});
    }
    if (result.label) trial.named = trial.matches.front().person;
    return trial;
  }

 private:
  Gallery gallery_;
  IdentifyOptions options_;
  std::vector<Sample> samples_;
  std::vector<Probe> probes_;
  std::map<RecordId, Match> sources_;
};

}  // namespace

std::unique_ptr<Recogniser> sparseRecogniser(const EvaluateOptions& options, std::size_t images) {
  return std::make_unique<SparseRecogniser>(options, images);
}

}  // namespace sparseye
