#include "evaluation/protocol.hpp"

#include <algorithm>
#include <set>

#include "recognition/label.hpp"

namespace sparseye {
namespace {

std::string labelOf(const EvaluationImage& image) {
  if (image.label.empty()) {
    if (image.role == Role::Stranger) return {};
    throw Error(ErrorCode::InvalidArgument, image.name + ": it has no label, and only a stranger may go without one");
  }
  try {
    return cleanLabel(image.label);
  } catch (const Error& error) {
    throw Error(error.code(), image.name + ": " + error.what());
  }
}

void numberPeople(std::span<const EvaluationImage> images, Protocol& protocol) {
  std::map<std::string, std::uint32_t> numbers;
  std::set<std::uint32_t> enrolled;
  for (const EvaluationImage& image : images) {
    const std::string label = labelOf(image);
    const auto next = static_cast<std::uint32_t>(protocol.people.size());
    const std::uint32_t person = label.empty() ? next : numbers.try_emplace(label, next).first->second;
    if (person == next) protocol.people.push_back(label);
    protocol.personOf.push_back(person);
    if (image.role == Role::Enrolled || image.role == Role::Split) enrolled.insert(person);
  }
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (images[i].role != Role::Stranger || !enrolled.contains(protocol.personOf[i])) continue;
    throw Error(ErrorCode::InvalidArgument,
                images[i].name + ": it is given as a stranger, but \"" + images[i].label + "\" is enrolled");
  }
}

std::vector<Fold> splitPeople(std::span<const EvaluationImage> images, const Protocol& protocol,
                              const SplitOptions& options) {
  if (std::ranges::count(images, Role::Split, &EvaluationImage::role) == 0) {
    if (!options.trainPerClass && options.repeats == 1) return {Fold{}};
    throw Error(ErrorCode::InvalidArgument, "a given gallery and probes take neither trainPerClass nor repeats");
  }
  std::vector<std::vector<std::size_t>> imagesOfPeople(protocol.people.size());
  for (std::size_t i = 0; i < images.size(); ++i) {
    if (images[i].role == Role::Split) imagesOfPeople[protocol.personOf[i]].push_back(i);
  }
  return split(std::move(imagesOfPeople), options);
}

}  // namespace

Protocol planProtocol(std::span<const EvaluationImage> images, const SplitOptions& options) {
  validate(options);
  Protocol protocol;
  numberPeople(images, protocol);
  protocol.folds = splitPeople(images, protocol, options);
  for (Fold& fold : protocol.folds) {
    for (std::size_t i = 0; i < images.size(); ++i) {
      if (images[i].role != Role::Split) (images[i].role == Role::Enrolled ? fold.enrolled : fold.probes).push_back(i);
    }
    if (fold.enrolled.empty()) throw Error(ErrorCode::EmptyGallery, "there is no image to enrol");
    if (fold.probes.empty()) throw Error(ErrorCode::InvalidArgument, "there is no image to probe with");
  }
  return protocol;
}

}  // namespace sparseye
