#include "sparseye/recognition/gallery.hpp"

#include <algorithm>

#include "recognition/label.hpp"
#include "recognition/pipeline.hpp"
#include "sparseye/error.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

constexpr int kCropQuality = 95;
constexpr Size kLosslessUpTo{96, 96};  // Every pixel of so small an image counts.

std::string judge(const Resemblance& resemblance, std::string_view label) {
  const std::string other = '"' + resemblance.record->label + '"';
  if (resemblance.record->label == label)
    return "This image is nearly the same as one of " + other + ", so it adds little.";
  if (resemblance.samePhoto)
    throw Error(ErrorCode::DuplicatePhoto, "nearly the same image is already enrolled as " + other);
  return "This image looks like " + other + ". If they are one person, give them one label.";
}

}  // namespace

std::string_view name(const Preset& preset) {
  return std::visit([](const auto& options) { return options.kName; }, preset);
}

Gallery::Gallery(const Preset& preset) : preset_(preset) {
  std::visit([](const auto& options) { validate(options); }, preset);
  forgetFit();
}

void Gallery::forgetFit() { fitted_ = std::make_shared<Fitted>(); }

void Gallery::describeAgain(Record& record) const {
  try {
    record.sample.features = featuresOf(preset_, decodeImage(record.sample.crop));
  } catch (const Error& error) {
    throw Error(error.code(), "image " + std::to_string(record.id) + " of \"" + record.label + "\" does not suit the " +
                                  std::string(name(preset_)) + " preset: " + error.what());
  }
}

Gallery Gallery::withPreset(const Preset& preset) const {
  if (preset == preset_) return *this;
  Gallery other(preset);
  other.nextId_ = nextId_;
  other.records_ = records_;
  for (Record& record : other.records_) other.describeAgain(record);
  return other;
}

Sample Gallery::prepare(const Image& image) const {
  const Image crop = imageFromPlanes(resample(image, fitWithin(image.size, kCropSide)));
  Bytes file = crop.size.area() <= kLosslessUpTo.area() ? encodePng(crop) : encodeJpeg(crop, kCropQuality);
  Features features = featuresOf(preset_, decodeImage(file));
  return {std::move(file), std::move(features)};
}

Enrolment Gallery::enroll(std::string_view label, Sample sample) {
  std::string person = cleanLabel(label);
  if (!suitsPreset(preset_, sample.features)) {
    throw Error(ErrorCode::InvalidArgument, "the sample was prepared for another preset");
  }
  const auto twin =
      std::ranges::find_if(records_, [&](const Record& record) { return record.sample.crop == sample.crop; });
  if (twin != records_.end()) {
    const std::string already = "already enrolled as \"" + twin->label + "\"";
    if (twin->label != person) throw Error(ErrorCode::DuplicatePhoto, "this image is " + already);
    return {twin->id, false, {"This image is " + already + "."}};
  }
  std::vector<std::string> notices;
  if (std::holds_alternative<RobustPreset>(preset_)) {
    if (const auto resemblance = closestResemblance(sample, records_, person)) notices = {judge(*resemblance, person)};
  }
  forgetFit();
  records_.push_back({nextId_, std::move(person), nextId_, std::move(sample)});
  return {nextId_++, true, std::move(notices)};
}

std::size_t Gallery::remove(std::string_view label) {
  const std::string person = cleanLabel(label);
  forgetFit();
  const std::size_t count = std::erase_if(records_, [&](const Record& record) { return record.label == person; });
  if (count == 0) throw nobodyCalled(person);
  return count;
}

void Gallery::removeRecord(RecordId id) {
  forgetFit();
  if (std::erase_if(records_, [&](const Record& record) { return record.id == id; }) == 0) {
    throw Error(ErrorCode::NotFound, "the gallery has no image " + std::to_string(id));
  }
}

void Gallery::rename(std::string_view label, std::string_view newLabel) {
  const std::string from = cleanLabel(label);
  const std::string to = cleanLabel(newLabel);
  if (std::ranges::count(records_, from, &Record::label) == 0) throw nobodyCalled(from);
  if (to != from && std::ranges::count(records_, to, &Record::label) > 0) {
    throw Error(ErrorCode::InvalidArgument, "somebody in the gallery is already labelled \"" + to + "\"");
  }
  forgetFit();
  for (Record& record : records_) {
    if (record.label == from) record.label = to;
  }
}

}  // namespace sparseye
