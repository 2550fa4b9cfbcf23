// Galleries, as wasm/src/native.ts declares.
#include <emscripten/bind.h>

#include <algorithm>

#include "descriptions.hpp"
#include "sparseye/evaluation/json.hpp"

namespace sparseye::wasm {
namespace {

val createGallery(const std::string& preset) {
  return attemptToGrow([&] { return val(Gallery(presetFromJson(parseOptions(preset)))); });
}

/// `pieceAt` gives some bytes from an offset, or none if it cannot. So JavaScript need not hold the whole file too.
val loadGallery(std::size_t size, const val& pieceAt) {
  return attemptToGrow([&] {
    Bytes file;
    file.reserve(size);
    for (Bytes piece; !(piece = toBytes(pieceAt(file.size()))).empty();)
      file.insert(file.end(), piece.begin(), piece.end());
    return val(Gallery::load(file));
  });
}

val withPreset(const Gallery& gallery, const std::string& preset) {
  return attemptToGrow([&] { return val(gallery.withPreset(presetFromJson(parseOptions(preset)))); });
}

val presetOf(const Gallery& gallery) { return toValue(toJson(gallery.preset())); }

val recordsOf(const Gallery& gallery, RecordId after, bool withCrops) {
  return attempt([&] {
    val records = val::array();
    for (const Record& record : gallery.records()) {
      if (record.id <= after) continue;
      val entry = toValue(toJson(record));
      if (withCrops) entry.set("crop", toTypedArray(record.eye.crop));
      records.call<void>("push", entry);
    }
    return records;
  });
}

val cropOf(const Gallery& gallery, RecordId id) {
  return attempt([&] {
    const auto record = std::ranges::find(gallery.records(), id, &Record::id);
    if (record == gallery.records().end())
      throw Error(ErrorCode::NotFound, "the gallery has no image " + std::to_string(id));
    return toTypedArray(record->eye.crop);
  });
}

bool isMarked(const val& source) { return !source["eyes"].isUndefined(); }

Subject subjectOf(const val& source) { return subjectFromJson(parseOptions(source["eyes"].as<std::string>())); }

Probe describe(const Gallery& gallery, const val& source) {
  return isMarked(source) ? gallery.describe(toImage(source), subjectOf(source)) : gallery.describe(toImage(source));
}

val prepare(const Gallery& gallery, const val& source) {
  return attempt([&] {
    const Image image = toImage(source);
    return fromSample(isMarked(source) ? gallery.prepare(image, subjectOf(source)) : gallery.prepare(image));
  });
}

val describeEach(const Gallery& gallery, const val& source) {
  return attempt([&] {
    return fromProbes(isMarked(source) ? std::vector{describe(gallery, source)}
                                       : gallery.describeEach(toImage(source)));
  });
}

val enroll(Gallery& gallery, const std::string& label, const val& sample) {
  return attemptToGrow([&] { return toValue(toJson(gallery.enroll(label, toSample(sample)))); });
}

Json enrolEach(Gallery& gallery, const Gallery& other) {
  Json photos = Json::array();
  Json skipped = Json::array();
  const std::vector<Record>& records = other.records();
  for (auto next = records.begin(); next != records.end();) {
    const Record& first = *next;
    Sample sample;
    for (; next != records.end() && next->photo == first.photo; ++next) {
      sample.eyes.push_back(other.preset() == gallery.preset() ? next->eye : gallery.describeAgain(next->eye));
    }
    try {
      if (gallery.enroll(first.label, std::move(sample)).added) photos.push_back(first.photo);
    } catch (const Error& error) {
      skipped.push_back({{"label", first.label}, {"code", name(error.code())}, {"reason", error.what()}});
    }
  }
  return {{"added", photos.size()}, {"photos", photos}, {"skipped", skipped}};
}

/// A failure takes back what was added, which costs less memory than working on a copy.
val merge(Gallery& gallery, const Gallery& other) {
  return attemptToGrow([&] {
    const std::size_t before = gallery.records().size();
    try {
      return toValue(enrolEach(gallery, other));
    } catch (...) {
      while (gallery.records().size() > before) gallery.removeRecord(gallery.records().back().id);
      throw;
    }
  });
}

val join(Gallery& gallery, const Gallery& part) {
  return attemptToGrow([&] { gallery.join(part.withPreset(gallery.preset())); });
}

/// Among several images, an error says which one it is about.
std::vector<Probe> describeAll(const Gallery& gallery, const val& sources) {
  const std::vector<val> images = emscripten::vecFromJSArray<val>(sources);
  std::vector<Probe> probes;
  try {
    for (const val& image : images) probes.push_back(describe(gallery, image));
  } catch (const Error& error) {
    if (images.size() == 1) throw;
    throw Error(error.code(), "images[" + std::to_string(probes.size()) + "]: " + error.what());
  }
  return probes;
}

val identifyEach(const Gallery& gallery, const val& faces, const std::string& settings) {
  return attemptToGrow([&] {
    return toValue(toJson(gallery.identifyEach(toProbes(faces), identifyOptionsFromJson(parseOptions(settings)))));
  });
}

val identifyTogether(const Gallery& gallery, const val& sources, const std::string& settings) {
  return attemptToGrow([&] {
    const IdentifyOptions options = identifyOptionsFromJson(parseOptions(settings));
    return toValue(toJson(gallery.identify(describeAll(gallery, sources), options)));
  });
}

val verify(const Gallery& gallery, const std::string& label, const val& sources, const std::string& settings) {
  return attemptToGrow([&] {
    const CoderOptions method = methodFromJson(parseOptions(settings));
    return toValue(toJson(gallery.verify(label, describeAll(gallery, sources), method)));
  });
}

val calibrate(Gallery& gallery, const val& sources, const std::string& settings) {
  return attemptToGrow([&] {
    const CalibrateOptions options = calibrateOptionsFromJson(parseOptions(settings));
    std::vector<Probe> strangers;
    Json skipped = Json::array();
    for (const val& image : emscripten::vecFromJSArray<val>(sources)) {
      try {
        strangers.push_back(describe(gallery, image));
      } catch (const Error& error) {
        skipped.push_back(
            {{"index", strangers.size() + skipped.size()}, {"code", name(error.code())}, {"reason", error.what()}});
      }
    }
    Json result = toJson(gallery.calibrate(strangers, options));
    result["skipped"] = skipped;
    return toValue(result);
  });
}

val calibrationOf(const Gallery& gallery) {
  return gallery.calibration() ? toValue(toJson(*gallery.calibration())) : val::null();
}

val removePerson(Gallery& gallery, const std::string& label) {
  return attempt([&] { return gallery.remove(label); });
}

val removeRecord(Gallery& gallery, RecordId id) {
  return attempt([&] { gallery.removeRecord(id); });
}

val removePhoto(Gallery& gallery, RecordId photo) {
  return attempt([&] {
    std::vector<RecordId> eyes;
    for (const Record& record : gallery.records()) {
      if (record.photo == photo) eyes.push_back(record.id);
    }
    if (eyes.empty()) throw Error(ErrorCode::NotFound, "the gallery has no photo " + std::to_string(photo));
    for (const RecordId eye : eyes) gallery.removeRecord(eye);
  });
}

val renamePerson(Gallery& gallery, const std::string& label, const std::string& newLabel) {
  return attempt([&] { gallery.rename(label, newLabel); });
}

val save(const Gallery& gallery) {
  return attempt([&] { return toTypedArray(gallery.save()); });
}

/// The browser takes each piece as it comes, so no whole copy of the file is ever in this process.
val saveAsBlob(const Gallery& gallery) {
  return attempt([&] {
    constexpr std::size_t kPieceBytes = std::size_t{1} << 20U;
    const val blob = val::global("Blob");
    const val pieces = val::array();
    Bytes piece;
    const auto flush = [&] {
      const val view(emscripten::typed_memory_view(piece.size(), piece.data()));
      pieces.call<void>("push", blob.new_(val::array(std::vector{view})));
      piece.clear();
    };
    gallery.save([&](ByteView bytes) {
      piece.insert(piece.end(), bytes.begin(), bytes.end());
      if (piece.size() >= kPieceBytes) flush();
    });
    flush();
    return blob.new_(pieces);
  });
}

val savePart(const Gallery& gallery, const val& photos) {
  return attempt(
      [&] { return toTypedArray(gallery.part(emscripten::convertJSArrayToNumberVector<RecordId>(photos)).save()); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(gallery) {
  emscripten::function("createGallery", &createGallery);
  emscripten::function("loadGallery", &loadGallery);
  emscripten::class_<Gallery>("Gallery")
      .function("withPreset", &withPreset)
      .function("preset", &presetOf)
      .function("records", &recordsOf)
      .function("crop", &cropOf)
      .function("prepare", &prepare)
      .function("describeEach", &describeEach)
      .function("enroll", &enroll)
      .function("merge", &merge)
      .function("join", &join)
      .function("identifyEach", &identifyEach)
      .function("identifyTogether", &identifyTogether)
      .function("verify", &verify)
      .function("calibrate", &calibrate)
      .function("calibration", &calibrationOf)
      .function("forgetCalibration", &Gallery::forgetCalibration)
      .function("remove", &removePerson)
      .function("removeRecord", &removeRecord)
      .function("removePhoto", &removePhoto)
      .function("rename", &renamePerson)
      .function("save", &save)
      .function("saveAsBlob", &saveAsBlob)
      .function("savePart", &savePart);
}

}  // namespace sparseye::wasm
