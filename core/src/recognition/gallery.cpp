#include "sparseye/recognition/gallery.hpp"

#include <algorithm>

#include "recognition/label.hpp"
#include "recognition/pipeline.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

std::string_view name(const Preset& preset) {
  return std::visit([](const auto& options) { return options.kName; }, preset);
}

Gallery::Gallery(const Preset& preset) : preset_(preset) {
  std::visit([](const auto& options) { validate(options); }, preset);
}

Gallery::Derived::Derived() : state(std::make_unique<State>()) {}
Gallery::Derived::Derived(Derived&& other) noexcept = default;
Gallery::Derived::~Derived() = default;

Gallery::Derived& Gallery::Derived::operator=(Derived other) noexcept {
  state.swap(other.state);
  return *this;
}

// NOLINTNEXTLINE(readability-make-member-function-const): const methods promise to be safe between threads.
void Gallery::forgetFitOf(const std::string& label) {
  derived_.state->matcher.emplace();
  derived_.state->people.erase(label);
}

StoredEye Gallery::describeAgain(StoredEye eye) const {
  eye.features = describeCrop(preset_, {decodeImage(eye.crop), eye.framing}).features;
  return eye;
}

Gallery Gallery::withPreset(const Preset& preset, const ParallelFor& parallelFor) const {
  if (preset == preset_) return *this;
  Gallery other(preset);
  other.nextId_ = nextId_;
  other.records_ = records_;
  parallelFor(records_.size(), [&](std::size_t index) {
    StoredEye& eye = other.records_[index].eye;
    eye = other.describeAgain(std::move(eye));
  });
  return other;
}

std::size_t Gallery::remove(std::string_view label) {
  const std::string person = cleanLabel(label);
  forgetFitOf(person);
  const std::size_t count = std::erase_if(records_, [&](const Record& record) { return record.label == person; });
  if (count == 0) throw nobodyCalled(person);
  return count;
}

void Gallery::removeRecord(RecordId id) {
  const auto record = std::ranges::find(records_, id, &Record::id);
  if (record == records_.end()) throw Error(ErrorCode::NotFound, "the gallery has no image " + std::to_string(id));
  forgetFitOf(record->label);
  records_.erase(record);
}

void Gallery::rename(std::string_view label, std::string_view newLabel) {
  const std::string from = cleanLabel(label);
  const std::string to = cleanLabel(newLabel);
  if (std::ranges::count(records_, from, &Record::label) == 0) throw nobodyCalled(from);
  if (to != from && std::ranges::count(records_, to, &Record::label) > 0) {
    throw Error(ErrorCode::InvalidArgument, "somebody in the gallery is already labelled \"" + to + "\"");
  }
  forgetFitOf(from);
  for (Record& record : records_) {
    if (record.label == from) record.label = to;
  }
}

}  // namespace sparseye
