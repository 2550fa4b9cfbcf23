// Taking a gallery apart and putting it together again, so that it can be stored in pieces.
#include <set>

#include "sparseye/error.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye {

Gallery Gallery::part(std::span<const RecordId> photos) const {
  const std::set<RecordId> wanted(photos.begin(), photos.end());
  std::set<RecordId> missing = wanted;
  Gallery part(preset_);
  part.nextId_ = nextId_;
  for (const Record& record : records_) {
    if (!wanted.contains(record.photo)) continue;
    part.records_.push_back(record);
    missing.erase(record.photo);
  }
  if (!missing.empty()) {
    throw Error(ErrorCode::NotFound, "the gallery has no photo " + std::to_string(*missing.begin()));
  }
  return part;
}

void Gallery::join(Gallery part) {
  if (part.preset_ != preset_) throw Error(ErrorCode::InvalidArgument, "the two galleries have different presets");
  records_.reserve(records_.size() + part.records_.size());
  RecordId oldPhoto = 0;
  RecordId newPhoto = 0;
  for (Record& record : part.records_) {
    forgetFitOf(record.label);
    record.id = nextId_++;
    if (newPhoto == 0 || record.photo != oldPhoto) newPhoto = record.id;
    oldPhoto = record.photo;
    record.photo = newPhoto;
    records_.push_back(std::move(record));
  }
}

}  // namespace sparseye
