#include "evaluation/notices.hpp"

#include <set>

#include "sparseye/wording.hpp"

namespace sparseye {

std::vector<std::string> noticesOn(const Evaluation& evaluation, std::size_t leaks) {
  std::set<std::uint32_t> strangerImages;
  std::set<std::uint32_t> unenrolled;
  std::set<std::uint32_t> unprobed;
  for (const Match& match : evaluation.trials.front().matches) unprobed.insert(match.person);
  for (const Trial& trial : evaluation.trials) {
    unprobed.erase(trial.person);
    if (trial.mate() != nullptr) continue;
    strangerImages.insert(trial.image);
    if (evaluation.images[trial.image].role != Role::Stranger) unenrolled.insert(trial.person);
  }

  std::vector<std::string> notices;
  if (!evaluation.options.isSparse()) {
    notices.emplace_back(
        "This recogniser has no threshold of its own, so it names somebody for every probe. Its confidence stands in "
        "for the SCI.");
  }
  if (!evaluation.refusals.empty()) {
    notices.push_back("Refused: " + counted(evaluation.refusals.size(), "image") +
                      ". A refused probe stays in every rate, as one that was not accepted.");
  }
  if (leaks > 0) {
    notices.push_back("Copies of enrolled images among the probes: " + std::to_string(leaks) +
                      ". They flatter the figures.");
  }
  if (!unenrolled.empty()) {
    notices.push_back(
        "Counted as strangers, since no image of them is enrolled: " + counted(unenrolled.size(), "person", "people") +
        " among the probes, starting with \"" + evaluation.people[*unenrolled.begin()] + "\".");
  }
  if (evaluation.isSplit() && !unprobed.empty()) {
    notices.push_back("Enrolled but never probed, for want of images: " + counted(unprobed.size(), "person", "people") +
                      ".");
  }
  if (strangerImages.empty()) {
    notices.emplace_back("There were no strangers, so nothing here says how often one would be accepted.");
  } else if (strangerImages.size() < 100) {
    notices.push_back("With only " + counted(strangerImages.size(), "image") +
                      " of strangers, a false-accept rate of 1 % cannot be told from none. That takes at least 100.");
  }
  return notices;
}

}  // namespace sparseye
