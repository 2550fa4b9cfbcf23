#include "tally.hpp"

#include <algorithm>
#include <map>

#include "recognition/robust_features.hpp"

namespace sparseye::bench {
namespace {

Descriptor unitVector(const PackedReading& reading) {
  return Eigen::Map<const Quantised>(reading.vector.data(), kDescriptorLength, 1).cast<float>() * reading.inverseNorm();
}

using Means = std::map<std::string, Descriptor>;

Means meansOf(const Gallery& gallery) {
  Means means;
  for (const Record& record : gallery.records()) {
    means.try_emplace(record.label, Descriptor::Zero(kDescriptorLength)).first->second +=
        unitVector(readingsOf(record.eye.features).front());
  }
  for (auto& [label, mean] : means) mean.normalize();
  return means;
}

Identification nearestMean(const Means& means, const Probe& probe) {
  Candidate best{.score = -1};
  for (const Features& eye : probe.eyes) {
    for (const PackedReading& reading : readingsOf(eye)) {
      const Descriptor vector = unitVector(reading);
      for (const auto& [label, mean] : means) {
        if (const double cosine = mean.dot(vector); cosine > best.score) best = {label, cosine};
      }
    }
  }
  return {.candidates = {best}};
}

template <class Answers, class Test>
double percent(const Answers& answers, const Test& test) {
  return 100.0 * static_cast<double>(std::ranges::count_if(answers, test)) / static_cast<double>(answers.size());
}

}  // namespace

Tally& Tally::add(const Photos& enrolled, const Photos& probes) {
  Gallery gallery(recogniser_.preset);
  for (const Photo* photo : enrolled) {
    if (!photo->sample.eyes.empty()) gallery.enroll(photo->label, photo->sample);
  }
  const bool byCosine = recogniser_.method == std::string_view("cosine");
  const Means means = byCosine ? meansOf(gallery) : Means();
  const std::vector<std::string> people = peopleIn(enrolled);

  for (const Photo* photo : probes) {
    Answer& answer = (std::ranges::binary_search(people, photo->label) ? members_ : strangers_).emplace_back();
    if (photo->probe.eyes.empty() || gallery.records().empty()) continue;
    const Identification result = byCosine ? nearestMean(means, photo->probe)
                                           : gallery.identify({&photo->probe, 1}, {{.solver = recogniser_.method}});
    answer = {result.candidates[0].label == photo->label, result.label.has_value(), result.candidates[0].score};
  }
  return *this;
}

double Tally::rank1() const { return percent(members_, std::mem_fn(&Answer::right)); }
double Tally::falseAccepts() const { return percent(strangers_, std::mem_fn(&Answer::named)); }

double Tally::identified() const {
  return percent(members_, [](const Answer& answer) { return answer.right && answer.named; });
}

double Tally::identifiedAtOnePercent() const {
  std::vector<Answer> sorted = strangers_;
  std::ranges::sort(sorted, std::greater(), &Answer::score);
  const double threshold = sorted.at(sorted.size() / 100).score;
  return percent(members_, [&](const Answer& answer) { return answer.right && answer.score > threshold; });
}

}  // namespace sparseye::bench
