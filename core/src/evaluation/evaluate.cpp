#include "sparseye/evaluation/evaluate.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <utility>

#include "evaluation/notices.hpp"
#include "evaluation/protocol.hpp"

namespace sparseye {
namespace {

/// Shares work out through the caller's hooks, and counts it.
class Steps {
 public:
  Steps(const EvaluationHooks& hooks, std::size_t total) : hooks_(hooks), progress_{0, total} {}

  /// Returns false once cancelled.
  bool run(std::size_t count, const std::function<void(std::size_t)>& work) {
    const auto step = [&](std::size_t index) {
      if (cancelled_) return;
      work(index);
      const std::scoped_lock lock(mutex_);
      ++progress_.done;
      if (!cancelled_ && hooks_.onProgress) cancelled_ = !hooks_.onProgress(progress_);
    };
    if (hooks_.parallelFor) {
      hooks_.parallelFor(count, step);
    } else {
      for (std::size_t index = 0; index < count; ++index) step(index);
    }
    return !cancelled_;
  }

 private:
  const EvaluationHooks& hooks_;
  EvaluationProgress progress_;
  std::mutex mutex_;
  std::atomic<bool> cancelled_ = false;
};

struct Described {
  std::optional<Sample> sample;
  std::optional<Probe> probe;
  std::optional<Refusal> refusal;
  std::size_t pixelHash = 0;
};

Described describe(const Gallery& describer, const EvaluationImage& source) {
  Described described;
  try {
    const Image image = source.read();
    described.pixelHash =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(image.rgb.data()), image.rgb.size()});
    if (!source.stored.empty()) {
      Sample sample;
      for (const StoredEye& eye : source.stored) sample.eyes.push_back(describer.describeAgain(eye));
      described.probe.emplace();
      for (const StoredEye& eye : sample.eyes) described.probe->eyes.push_back(eye.features);
      described.sample = std::move(sample);
      return described;
    }
    if (source.role != Role::Enrolled) described.probe = describer.describe(image);
    if (source.role == Role::Enrolled || source.role == Role::Split) described.sample = describer.prepare(image);
  } catch (const Error& error) {
    described.refusal = {error.code(), error.what()};
  } catch (const std::runtime_error& error) {
    described.refusal = {ErrorCode::UnreadableImage, error.what()};
  }
  return described;
}

std::optional<double> winnersSci(const Identification& result) {
  if (result.candidates.size() < 2 || result.channels.empty()) return std::nullopt;
  double sum = 0;
  for (const ChannelVote& vote : result.channels) {
    if (vote.label == result.candidates.front().label) sum += vote.sci.value_or(0);
  }
  return sum / static_cast<double>(result.channels.size());
}

/// One fold's gallery. It sees a probe's features, and never its label.
class FoldGallery {
 public:
  FoldGallery(const EvaluateOptions& options, const Protocol& protocol, const Fold& fold,
              std::vector<Described>& described)
      : gallery_(options.preset), options_{.coder = options.method, .top = 0}, personOf_(protocol.personOf) {
    for (const std::size_t image : fold.enrolled) {
      people_.insert(personOf_[image]);
      if (!described[image].sample) continue;
      try {
        const std::size_t before = gallery_.records().size();
        gallery_.enroll(protocol.people[personOf_[image]], *described[image].sample);
        for (const Record& record : std::span(gallery_.records()).subspan(before)) {
          imageOf_[record.id] = static_cast<std::uint32_t>(image);
        }
      } catch (const Error& error) {
        described[image].refusal = {error.code(), error.what()};
      }
    }
  }

  [[nodiscard]] bool empty() const { return gallery_.records().empty(); }

  [[nodiscard]] Trial test(const std::optional<Probe>& probe) const {
    Trial trial;
    if (probe && !empty()) {
      const Identification result = gallery_.identify({&*probe, 1}, options_);
      for (const Candidate& candidate : result.candidates) {
        const std::uint32_t image = imageOf_.at(candidate.record);
        trial.matches.push_back({personOf_[image], image, candidate.score, -candidate.residual});
      }
      if (result.label) trial.named = trial.matches.front().person;
      trial.threshold = result.threshold;
      trial.sci = winnersSci(result);
    }
    // Somebody whose every image was refused has failed to enrol, which does not make them a stranger.
    if (trial.matches.size() < people_.size()) {
      std::set<std::uint32_t> unscored = people_;
      for (const Match& match : trial.matches) unscored.erase(match.person);
      for (const std::uint32_t person : unscored) trial.matches.push_back({person});
    }
    return trial;
  }

 private:
  Gallery gallery_;
  IdentifyOptions options_;
  const std::vector<std::uint32_t>& personOf_;
  std::set<std::uint32_t> people_;
  std::map<RecordId, std::uint32_t> imageOf_;
};

/// How many images are probes in a fold that enrols the same pixels.
std::size_t countLeaks(std::span<const Fold> folds, std::span<const Described> described) {
  std::set<std::size_t> leaked;
  for (const Fold& fold : folds) {
    std::set<std::size_t> enrolled;
    for (const std::size_t image : fold.enrolled) enrolled.insert(described[image].pixelHash);
    for (const std::size_t image : fold.probes) {
      if (described[image].probe && enrolled.contains(described[image].pixelHash)) leaked.insert(image);
    }
  }
  return leaked.size();
}

}  // namespace

std::vector<EvaluationImage> photosOf(const Gallery& gallery) {
  std::vector<EvaluationImage> photos;
  RecordId last = 0;
  for (const Record& record : gallery.records()) {
    if (std::exchange(last, record.photo) != record.photo) {
      const auto read = [crop = record.eye.crop] { return decodeImage(crop); };
      photos.push_back({"photo " + std::to_string(record.photo), record.label, Role::Split, read});
    }
    photos.back().stored.push_back(record.eye);
  }
  return photos;
}

bool Evaluation::isSplit() const { return std::ranges::count(images, Role::Split, &EvaluationImage::role) > 0; }

std::optional<Evaluation> evaluate(std::vector<EvaluationImage> images, const EvaluateOptions& options,
                                   const EvaluationHooks& hooks) {
  if (options.recogniser != kSparseRecogniser) {
    throw Error(ErrorCode::InvalidArgument, "the recogniser " + options.recogniser + " is not available");
  }
  validate(options.method);
  const Gallery describer(options.preset);
  const Protocol protocol = planProtocol(images, options.split);
  std::size_t total = images.size();
  for (const Fold& fold : protocol.folds) total += fold.probes.size();
  Steps steps(hooks, total);

  std::vector<Described> described(images.size());
  if (!steps.run(images.size(), [&](std::size_t i) { described[i] = describe(describer, images[i]); })) return {};
  if (std::ranges::none_of(described, [](const Described& image) { return image.sample.has_value(); })) {
    const std::size_t first = protocol.folds.front().enrolled.front();
    throw Error(ErrorCode::EmptyGallery,
                "no image could be enrolled; " + images[first].name + ": " + described[first].refusal->reason);
  }

  Evaluation evaluation{std::move(images), options, protocol.people, protocol.folds};
  for (std::uint32_t number = 0; number < protocol.folds.size(); ++number) {
    const Fold& fold = protocol.folds[number];
    const FoldGallery gallery(options, protocol, fold, described);
    const std::size_t start = evaluation.trials.size();
    evaluation.trials.resize(start + fold.probes.size());
    const auto test = [&](std::size_t i) {
      Trial& trial = evaluation.trials[start + i] = gallery.test(described[fold.probes[i]].probe);
      trial.fold = number;
      trial.image = static_cast<std::uint32_t>(fold.probes[i]);
      trial.person = protocol.personOf[trial.image];
    };
    if (!steps.run(fold.probes.size(), test)) return {};
  }

  for (std::size_t i = 0; i < described.size(); ++i) {
    if (described[i].refusal) evaluation.refusals[i] = *described[i].refusal;
  }
  evaluation.metrics = measure(evaluation.trials, options.split.seed);
  evaluation.notices = noticesOn(evaluation, countLeaks(protocol.folds, described));
  return evaluation;
}

}  // namespace sparseye
