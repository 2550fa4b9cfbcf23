#include "sparseye/evaluation/evaluate.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <utility>

#include "evaluation/notices.hpp"
#include "evaluation/protocol.hpp"
#include "evaluation/recogniser.hpp"
#include "recognition/pipeline.hpp"
#include "sparseye/solvers/ren.hpp"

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
    (hooks_.parallelFor ? hooks_.parallelFor : onThisThread)(count, step);
    return !cancelled_;
  }

 private:
  const EvaluationHooks& hooks_;
  EvaluationProgress progress_;
  std::mutex mutex_;
  std::atomic<bool> cancelled_ = false;
};

struct Described {
  bool enrollable = false;
  bool probe = false;
  std::optional<Refusal> refusal;
  std::size_t pixelHash = 0;
};

Described describe(Recogniser& recogniser, std::size_t number, const EvaluationImage& source) {
  Described described;
  try {
    const Image image = source.read();
    described.pixelHash =
        std::hash<std::string_view>()({reinterpret_cast<const char*>(image.rgb.data()), image.rgb.size()});
    recogniser.describe(number, image, source.role, source.stored);
    described.enrollable = source.role == Role::Enrolled || source.role == Role::Split;
  } catch (const Error& error) {
    described.refusal = {error.code(), error.what()};
  } catch (const std::runtime_error& error) {
    described.refusal = {ErrorCode::UnreadableImage, error.what()};
  }
  described.probe = recogniser.canProbe(number);
  return described;
}

/// The recogniser with one fold's people enrolled.
class EnrolledFold {
 public:
  EnrolledFold(Recogniser& recogniser, const Protocol& protocol, const Fold& fold, std::span<Described> described)
      : recogniser_(recogniser), described_(described) {
    recogniser.startFold();
    for (const std::size_t image : fold.enrolled) {
      const std::uint32_t person = protocol.personOf[image];
      people_.insert(person);
      if (!described[image].enrollable) continue;
      try {
        recogniser.enroll(static_cast<std::uint32_t>(image), person, protocol.people[person]);
        empty_ = false;
      } catch (const Error& error) {
        described[image].refusal = {error.code(), error.what()};
      }
    }
  }

  [[nodiscard]] Trial test(std::size_t image) const {
    Trial trial = described_[image].probe && !empty_ ? recogniser_.test(image) : Trial();
    // Somebody whose every image was refused has failed to enrol, which does not make them a stranger.
    if (trial.matches.size() < people_.size()) {
      std::set<std::uint32_t> unscored = people_;
      for (const Match& match : trial.matches) unscored.erase(match.person);
      for (const std::uint32_t person : unscored) trial.matches.push_back({person});
    }
    return trial;
  }

 private:
  const Recogniser& recogniser_;
  std::span<const Described> described_;
  std::set<std::uint32_t> people_;
  bool empty_ = true;
};

CoderOptions settingsInForce(const EvaluateOptions& options) {
  const CoderOptions defaults = std::visit([](const auto& preset) { return methodDefaults(preset); }, options.preset);
  CoderOptions method = withDefaults(options.method, defaults);
  if (method.solver != "ren") return method;
  const RenOptions ren;
  return withDefaults(method, {.gamma = ren.gamma, .rounds = ren.rounds, .nonNegative = ren.nonNegative});
}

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

void checkComparisonRecogniser(std::string_view name) {
  if (std::ranges::count(kComparisonRecognisers, name) > 0) return;
  std::string names(kSparseRecogniser);
  for (const std::string_view known : kComparisonRecognisers) names.append(", ").append(known);
  throw Error(ErrorCode::InvalidArgument, "there is no recogniser \"" + std::string(name) + "\"; choose from " + names);
}

std::optional<Evaluation> evaluate(std::vector<EvaluationImage> images, const EvaluateOptions& options,
                                   const EvaluationHooks& hooks) {
  const std::unique_ptr<Comparer> comparer = options.isSparse() ? nullptr : makeComparer(options.recogniser);
  return evaluateWith(comparer.get(), std::move(images), options, hooks);
}

std::optional<Evaluation> evaluateWith(Comparer* comparer, std::vector<EvaluationImage> images,
                                       const EvaluateOptions& options, const EvaluationHooks& hooks) {
  if (options.isSparse() != (comparer == nullptr)) {
    throw Error(ErrorCode::InvalidArgument, "every recogniser but the sparse one takes a comparer");
  }
  validate(options.method);
  const std::unique_ptr<Recogniser> recogniser =
      comparer == nullptr ? sparseRecogniser(options, images.size()) : nearestRecogniser(*comparer, images.size());
  const Protocol protocol = planProtocol(images, options.split);
  std::size_t total = images.size();
  for (const Fold& fold : protocol.folds) total += fold.probes.size();
  Steps steps(hooks, total);

  std::vector<Described> described(images.size());
  if (!steps.run(images.size(), [&](std::size_t i) { described[i] = describe(*recogniser, i, images[i]); })) return {};
  if (std::ranges::none_of(described, &Described::enrollable)) {
    const std::size_t first = protocol.folds.front().enrolled.front();
    throw Error(ErrorCode::EmptyGallery,
                "no image could be enrolled; " + images[first].name + ": " + described[first].refusal->reason);
  }

  Evaluation evaluation{std::move(images), options, protocol.people, protocol.folds};
  evaluation.options.method = settingsInForce(options);
  for (std::uint32_t number = 0; number < protocol.folds.size(); ++number) {
    const Fold& fold = protocol.folds[number];
    const EnrolledFold enrolled(*recogniser, protocol, fold, described);
    const std::size_t start = evaluation.trials.size();
    evaluation.trials.resize(start + fold.probes.size());
    const auto test = [&](std::size_t i) {
      Trial& trial = evaluation.trials[start + i] = enrolled.test(fold.probes[i]);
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
