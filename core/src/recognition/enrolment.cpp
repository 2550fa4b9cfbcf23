// The part of Gallery that takes people in.
#include <algorithm>

#include "recognition/label.hpp"
#include "recognition/pipeline.hpp"
#include "sparseye/recognition/limits.hpp"

namespace sparseye {
namespace {

constexpr int kCropQuality = 95;
constexpr Size kLosslessUpTo{96, 96};  // Every pixel of so small an image counts.

Bytes compress(const Image& crop) {
  return crop.size.area() <= kLosslessUpTo.area() ? encodePng(crop) : encodeJpeg(crop, kCropQuality);
}

std::string judge(const Resemblance& resemblance, std::string_view label) {
  const std::string other = '"' + resemblance.record->label + '"';
  if (resemblance.record->label == label) {
    return "This image is nearly the same as one of " + other + ", so it adds little.";
  }
  if (resemblance.samePhoto) {
    throw Error(ErrorCode::DuplicatePhoto, "nearly the same image is already enrolled as " + other);
  }
  return "This image looks like " + other + ". If they are one person, give them one label.";
}

}  // namespace

Sample Gallery::prepare(const Image& image) const {
  const std::vector<Subject> subjects = subjectsFor(preset_, image);
  if (subjects.size() > 1) {
    throw Error(ErrorCode::SeveralFaces, "the image shows " + std::to_string(subjects.size()) + " faces; choose one");
  }
  return prepare(image, subjects.front());
}

Sample Gallery::prepare(const Image& image, const Subject& subject) const {
  Sample sample;
  const std::string fault = keepUsable(cropEyes(image, subject), [&](const Crop& crop) {
    Bytes file = compress(crop.image);
    Description description = describeCrop(preset_, {decodeImage(file), crop.framing});
    if (description.fault.empty())
      sample.eyes.push_back({std::move(file), crop.framing, std::move(description.features)});
    return description.fault;
  });
  if (!fault.empty()) sample.notices.push_back("One eye was left out: " + fault + ".");
  return sample;
}

Enrolment Gallery::enroll(std::string_view label, Sample sample) {
  const std::string person = cleanLabel(label);
  const auto suits = [&](const StoredEye& eye) { return suitsPreset(preset_, eye.features); };
  if (sample.eyes.empty() || !std::ranges::all_of(sample.eyes, suits)) {
    throw Error(ErrorCode::InvalidArgument, "the sample was not prepared for this preset");
  }

  Enrolment enrolment{nextId_, true, std::move(sample.notices)};
  for (const StoredEye& eye : sample.eyes) {
    const auto twin = std::ranges::find_if(records_, [&](const Record& record) { return record.eye.crop == eye.crop; });
    if (twin != records_.end()) {
      const std::string already = "already enrolled as \"" + twin->label + "\"";
      if (twin->label != person) throw Error(ErrorCode::DuplicatePhoto, "this image is " + already);
      return {twin->id, false, {"This image is " + already + "."}};
    }
    if (!std::holds_alternative<RobustPreset>(preset_)) continue;
    if (const auto resemblance = derived_.state->lookalikes.closest(eye.features, records_, person)) {
      const std::string notice = judge(*resemblance, person);
      if (std::ranges::count(enrolment.notices, notice) == 0) enrolment.notices.push_back(notice);
    }
  }

  checkGallerySize(records_.size() + sample.eyes.size());
  // Running out of memory must not leave one eye of two, so the records are made first and then inserted as one.
  std::vector<Record> added;
  added.reserve(sample.eyes.size());
  RecordId id = nextId_;
  for (StoredEye& eye : sample.eyes) added.push_back({id++, person, enrolment.record, std::move(eye)});
  forgetFitOf(person);
  records_.insert(records_.end(), std::move_iterator(added.begin()), std::move_iterator(added.end()));
  nextId_ = id;
  return enrolment;
}

}  // namespace sparseye
