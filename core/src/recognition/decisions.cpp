// The half of Gallery that answers questions: identification, verification and the thresholds that they go by.
#include <algorithm>

#include "recognition/label.hpp"
#include "recognition/pipeline.hpp"
#include "stopwatch.hpp"

namespace sparseye {

Probe Gallery::describe(const Image& image) const {
  Stopwatch stopwatch;
  Probe probe = describe(image, subjectsFor(preset_, image).front());
  probe.milliseconds = stopwatch.lap();
  return probe;
}

Probe Gallery::describe(const Image& image, const Subject& subject) const {
  Stopwatch stopwatch;
  Probe probe{.subject = subject};
  keepUsable(cropEyes(image, subject), [&](const Crop& crop) {
    Description description = describeCrop(preset_, crop);
    if (description.fault.empty()) probe.eyes.push_back(std::move(description.features));
    return description.fault;
  });
  probe.milliseconds = stopwatch.lap();
  return probe;
}

Identification Gallery::match(std::span<const Probe> probes, const IdentifyOptions& options) const {
  checkOption(options.top >= 0, "top", options.top, "at least 0");
  if (records_.empty()) throw Error(ErrorCode::EmptyGallery, "the gallery is empty; enrol somebody first");
  std::vector<const Features*> eyes;
  double features = 0;
  for (const Probe& probe : probes) {
    for (const Features& eye : probe.eyes) {
      if (!suitsPreset(preset_, eye))
        throw Error(ErrorCode::InvalidArgument, "the probe was described for another preset");
      eyes.push_back(&eye);
    }
    features += probe.milliseconds;
  }
  if (eyes.empty()) throw Error(ErrorCode::InvalidArgument, "there is no image to identify");

  Stopwatch stopwatch;
  const Matcher& matcher = *derived_.state->matcher->get([&] {
    return std::visit([&](const auto& preset) { return fit(preset, records_, derived_.state->people); }, preset_);
  });
  const double fitting = stopwatch.lap();
  Identification result = matcher.match(eyes, options);
  result.subject = probes.back().subject;

  if (options.details && result.milliseconds) {
    result.milliseconds->features = features;
    result.milliseconds->setUp += fitting;
    result.milliseconds->total = features + fitting + stopwatch.lap();
  } else {
    result.people.clear();
    result.milliseconds.reset();
  }
  return result;
}

Identification Gallery::identify(std::span<const Probe> probes, const IdentifyOptions& options) const {
  Identification result = match(probes, options);
  if (calibration_ && calibration_->thresholds.contains(options.coder.solver)) {
    result.threshold = calibration_->thresholds.at(options.coder.solver);
  }
  const Candidate& best = result.candidates.front();
  if (!result.reason.empty()) return result;
  if (best.score > result.threshold) {
    result.label = best.label;
  } else {
    result.reason = "Nobody in the gallery scores above the threshold.";
  }
  return result;
}

std::vector<Probe> Gallery::describeEach(const Image& image) const {
  Stopwatch stopwatch;
  const std::vector<Subject> subjects = subjectsFor(preset_, image);
  const double finding = stopwatch.lap();
  std::vector<Probe> faces;
  for (const Subject& subject : subjects) {
    try {
      faces.emplace_back(describe(image, subject)).milliseconds += finding;
    } catch (const Error& error) {
      if (subjects.size() == 1 || error.code() != ErrorCode::UnusableImage) throw;
      faces.push_back({.subject = subject, .fault = error.what()});
    }
  }
  return faces;
}

Identification Gallery::identifyEach(std::span<const Probe> faces, const IdentifyOptions& options) const {
  if (faces.size() <= 1) return identify(faces, options);
  std::vector<Identification> answers;
  for (const Probe& face : faces) {
    if (face.fault.empty()) {
      answers.push_back(identify({&face, 1}, options));
    } else {
      answers.push_back({.reason = "This face cannot be used: " + face.fault + ".", .subject = face.subject});
    }
  }
  Identification largest = answers.front();
  largest.faces = std::move(answers);
  return largest;
}

Identification Gallery::identify(const Image& image, const IdentifyOptions& options) const {
  return identifyEach(describeEach(image), options);
}

Verification Gallery::verify(std::string_view label, std::span<const Probe> probes, const CoderOptions& method) const {
  const std::string person = cleanLabel(label);
  const Identification result = identify(probes, {.coder = method, .top = 0});
  const auto claimed = std::ranges::find(result.candidates, person, &Candidate::label);
  if (claimed == result.candidates.end()) throw nobodyCalled(person);

  Verification verification{result.label == person, claimed->score, result.threshold, result.reason};
  if (result.label && !verification.accepted) verification.reason = "Somebody else in the gallery matches better.";
  return verification;
}

// A new stranger beats the k-th highest of n with probability k / (n + 1), whatever the scores' distribution.
const Calibration& Gallery::calibrate(std::span<const Probe> strangers, const CalibrateOptions& options,
                                      const ParallelFor& parallelFor) {
  const double rate = options.falseAcceptRate;
  checkOption(rate > 0 && rate <= 0.5, "falseAcceptRate", rate, "above 0 and at most 0.5");
  if (strangers.empty()) throw Error(ErrorCode::InvalidArgument, "calibration needs images of strangers");

  Calibration calibration{rate, strangers.size(), {}};
  for (const char* method : {"ren", "tssr"}) {
    std::vector<double> scores(strangers.size());
    double standard = 0;
    parallelFor(strangers.size(), [&](std::size_t index) {
      const Identification result = match(strangers.subspan(index, 1), {.coder = {.solver = method}, .top = 1});
      scores[index] = result.candidates.front().score;
      if (index == 0) standard = result.threshold;
    });
    std::ranges::sort(scores, std::greater());
    const auto k = static_cast<std::size_t>(rate * static_cast<double>(scores.size() + 1));
    calibration.thresholds[method] = calibration.enoughStrangers() ? scores[k - 1] : std::max(scores[0], standard);
  }
  return calibration_.emplace(std::move(calibration));
}

}  // namespace sparseye
