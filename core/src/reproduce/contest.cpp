#include "reproduce/contest.hpp"

#include <algorithm>

#include "evaluation/draws.hpp"
#include "sparseye/evaluation/html.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/wording.hpp"

namespace sparseye {
namespace {

constexpr int kRuns = 10;

struct Answer {
  bool right = false;
  Milliseconds time;
  std::optional<double> basisDiagonal;
};

Answer ask(const Gallery& gallery, const EvaluationImage& image, const CoderOptions& method) {
  const Probe probe{{image.stored.front().features}};
  const Identification result = gallery.identify({&probe, 1}, {.coder = method, .top = 1, .details = true});
  Answer answer{result.candidates.front().label == image.label, *result.milliseconds};
  if (const auto& stages = result.channels.front().details->twoStage) answer.basisDiagonal = stages->basisMeanDiagonal;
  return answer;
}

double median(std::span<const Answer> answers, const std::function<double(const Milliseconds&)>& part) {
  std::vector<double> times;
  for (const Answer& answer : answers) times.push_back(part(answer.time));
  std::ranges::sort(times);
  return (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2;
}

/// `openers` are the first answers of each gallery, which pay for the set-up.
Outcome summarise(std::span<const Answer> openers, std::span<const Answer> answers) {
  const auto count = static_cast<double>(answers.size());
  Outcome outcome{.accuracy = static_cast<double>(std::ranges::count(answers, true, &Answer::right)) / count,
                  .setUp = median(openers, &Milliseconds::setUp),
                  .stageOne = median(answers, &Milliseconds::coding),
                  .stageTwo = median(answers, &Milliseconds::stageTwo),
                  .basisDiagonal = openers.front().basisDiagonal};
  outcome.total = outcome.stageOne + outcome.stageTwo;
  outcome.totalAndSetUp = outcome.total + outcome.setUp * static_cast<double>(openers.size()) / count;
  return outcome;
}

std::vector<std::size_t> drawProbes(std::vector<std::size_t> probes, std::span<const EvaluationImage> images,
                                    int perPerson, Draws& draws) {
  draws.shuffle(probes);
  std::map<std::string, int> taken;
  std::erase_if(probes, [&](std::size_t image) { return ++taken[images[image].label] > perPerson; });
  return probes;
}

}  // namespace

// The paper stores its images small, with 256 levels. A gallery keeps so small an image without loss.
Contest::Contest(const Study& study, Size size) : study_(study), size_(size) {
  const Gallery preparer(PixelsPreset{size});
  const auto prepare = [&](const Image& image) { return preparer.prepare(imageFromPlanes(resample(image, size)), {}); };
  images_ = prepareAll(study.measured.images, prepare, study);
  description_ =
      html::fill("{}, in grey at {}×{}; {}",
                 {describeImages(study, images_, study.measured.images.size()), std::to_string(size.width),
                  std::to_string(size.height), counted(study.options.repeats.value_or(kRuns), "random split")});
}

int Contest::depth() const {
  return static_cast<int>(std::ranges::max(groupByPerson(images_), {}, std::ranges::size).size());
}

std::vector<Outcome> Contest::run(std::span<const CoderOptions> methods, int enrolled, int probes,
                                  int components) const {
  const ReproduceOptions& options = study_.options;
  const std::vector<Fold> folds =
      split(groupByPerson(images_), {enrolled, options.repeats.value_or(kRuns), options.seed});
  std::vector<std::vector<Answer>> openers(methods.size());
  std::vector<std::vector<Answer>> answers(methods.size());
  Draws draws(options.seed);
  for (std::size_t number = 0; number < folds.size(); ++number) {
    study_.hooks.onStage(
        html::fill("{} enrolled, split {} of {}",
                   {std::to_string(enrolled), std::to_string(number + 1), std::to_string(folds.size())}));
    Gallery gallery(PixelsPreset{size_, components});
    for (const std::size_t image : folds[number].enrolled)
      gallery.enroll(images_[image].label, {images_[image].stored});
    const std::vector<std::size_t> chosen = drawProbes(folds[number].probes, images_, probes, draws);
    // The principal components are no solver's own set-up.
    ask(gallery, images_[chosen.front()], {.solver = "nearest"});

    for (std::size_t method = 0; method < methods.size(); ++method) {
      openers[method].push_back(ask(gallery, images_[chosen.front()], methods[method]));
      const std::size_t start = answers[method].size();
      answers[method].resize(start + chosen.size());
      study_.hooks.parallelFor(chosen.size(), [&](std::size_t i) {
        answers[method][start + i] = ask(gallery, images_[chosen[i]], methods[method]);
      });
    }
  }
  std::vector<Outcome> outcomes;
  outcomes.reserve(methods.size());
  for (std::size_t i = 0; i < methods.size(); ++i) outcomes.push_back(summarise(openers[i], answers[i]));
  return outcomes;
}

}  // namespace sparseye
