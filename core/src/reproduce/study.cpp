#include "reproduce/study.hpp"

#include "sparseye/wording.hpp"

namespace sparseye {

std::vector<std::vector<std::size_t>> groupByPerson(std::span<const EvaluationImage> images) {
  std::map<std::string, std::size_t> numbers;
  std::vector<std::vector<std::size_t>> people;
  for (std::size_t i = 0; i < images.size(); ++i) {
    const auto [entry, isNew] = numbers.try_emplace(images[i].label, people.size());
    if (isNew) people.emplace_back();
    people[entry->second].push_back(i);
  }
  return people;
}

std::vector<EvaluationImage> prepareAll(std::vector<EvaluationImage> images,
                                        const std::function<Sample(const Image&)>& prepare, const Study& study) {
  study.hooks.onStage("Reading " + counted(images.size(), "image"));
  std::vector<std::optional<Refusal>> refusals(images.size());
  study.hooks.parallelFor(images.size(), [&](std::size_t i) {
    try {
      images[i].stored = prepare(images[i].read()).eyes;
      images[i].read = [crop = images[i].stored.front().crop] { return decodeImage(crop); };
    } catch (const Error& error) {
      refusals[i] = {error.code(), error.what()};
    } catch (const std::runtime_error& error) {
      refusals[i] = {ErrorCode::UnreadableImage, error.what()};
    }
  });

  // A copy of an image would be enrolled while it is the probe.
  std::map<Bytes, std::string> seen;
  std::vector<EvaluationImage> kept;
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (!refusals[i]) {
      const auto [first, isNew] = seen.try_emplace(images[i].stored.front().crop, images[i].name);
      if (!isNew) refusals[i] = {ErrorCode::DuplicatePhoto, "it is a copy of " + first->second};
    }
    if (refusals[i]) {
      study.hooks.onRefusal(images[i].name, *refusals[i]);
    } else {
      kept.push_back(std::move(images[i]));
    }
  }
  if (groupByPerson(kept).size() < 2) {
    throw Error(ErrorCode::EmptyGallery, "the experiments need usable images of at least two people");
  }
  return kept;
}

std::string describeImages(const Study& study, std::span<const EvaluationImage> images, std::size_t offered) {
  std::string text = study.measured.name + ", " + counted(images.size(), "image") + " of " +
                     counted(groupByPerson(images).size(), "person", "people");
  if (offered == images.size()) return text;
  return text + " (" + std::to_string(offered - images.size()) + " more could not be used)";
}

}  // namespace sparseye
