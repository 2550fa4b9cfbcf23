// Galleries, as wasm/src/native.ts declares.
#include <emscripten/bind.h>

#include "sparseye/evaluation/json.hpp"
#include "values.hpp"

namespace sparseye::wasm {
namespace {

val createGallery(const std::string& preset) {
  return attempt([&] { return val(Gallery(presetFromJson(parseOptions(preset)))); });
}

val loadGallery(const val& file) {
  return attempt([&] { return val(Gallery::load(toBytes(file))); });
}

val withPreset(const Gallery& gallery, const std::string& preset) {
  return attempt([&] { return val(gallery.withPreset(presetFromJson(parseOptions(preset)))); });
}

val presetOf(const Gallery& gallery) { return toValue(toJson(gallery.preset())); }

val recordsOf(const Gallery& gallery) {
  val records = val::array();
  for (const Record& record : gallery.records()) {
    val entry = toValue(toJson(record));
    entry.set("crop", toTypedArray(record.eye.crop));
    records.call<void>("push", entry);
  }
  return records;
}

bool isMarked(const val& source) { return !source["eyes"].isUndefined(); }

Subject subjectOf(const val& source) { return subjectFromJson(parseOptions(source["eyes"].as<std::string>())); }

Sample prepare(const Gallery& gallery, const val& source) {
  return isMarked(source) ? gallery.prepare(toImage(source), subjectOf(source)) : gallery.prepare(toImage(source));
}

Probe describe(const Gallery& gallery, const val& source) {
  return isMarked(source) ? gallery.describe(toImage(source), subjectOf(source)) : gallery.describe(toImage(source));
}

val inspect(const Gallery& gallery, const val& source) {
  return attempt([&] {
    const Sample sample = prepare(gallery, source);
    val result = toValue({{"crops", Json::array()}, {"notices", sample.notices}});
    for (const StoredEye& eye : sample.eyes) result["crops"].call<void>("push", toTypedArray(eye.crop));
    return result;
  });
}

val enroll(Gallery& gallery, const std::string& label, const val& source) {
  return attempt([&] { return toValue(toJson(gallery.enroll(label, prepare(gallery, source)))); });
}

val merge(Gallery& gallery, const Gallery& other) {
  return attempt([&] {
    Gallery merged = gallery;
    std::size_t added = 0;
    Json skipped = Json::array();
    for (EvaluationImage& photo : photosOf(other.withPreset(gallery.preset()))) {
      try {
        if (merged.enroll(photo.label, Sample{std::move(photo.stored), {}}).added) ++added;
      } catch (const Error& error) {
        skipped.push_back({{"label", photo.label}, {"code", name(error.code())}, {"reason", error.what()}});
      }
    }
    gallery = std::move(merged);
    return toValue({{"added", added}, {"skipped", skipped}});
  });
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

val identify(const Gallery& gallery, const val& sources, const std::string& settings) {
  return attempt([&] {
    const IdentifyOptions options = identifyOptionsFromJson(parseOptions(settings));
    if (sources["length"].as<int>() == 1 && !isMarked(sources[0])) {
      return toValue(toJson(gallery.identify(toImage(sources[0]), options)));
    }
    return toValue(toJson(gallery.identify(describeAll(gallery, sources), options)));
  });
}

val verify(const Gallery& gallery, const std::string& label, const val& sources, const std::string& settings) {
  return attempt([&] {
    const CoderOptions method = methodFromJson(parseOptions(settings));
    return toValue(toJson(gallery.verify(label, describeAll(gallery, sources), method)));
  });
}

val calibrate(Gallery& gallery, const val& sources, const std::string& settings) {
  return attempt([&] {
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

}  // namespace

EMSCRIPTEN_BINDINGS(gallery) {
  emscripten::function("createGallery", &createGallery);
  emscripten::function("loadGallery", &loadGallery);
  emscripten::class_<Gallery>("Gallery")
      .function("withPreset", &withPreset)
      .function("preset", &presetOf)
      .function("records", &recordsOf)
      .function("inspect", &inspect)
      .function("enroll", &enroll)
      .function("merge", &merge)
      .function("identify", &identify)
      .function("verify", &verify)
      .function("calibrate", &calibrate)
      .function("calibration", &calibrationOf)
      .function("forgetCalibration", &Gallery::forgetCalibration)
      .function("remove", &removePerson)
      .function("removeRecord", &removeRecord)
      .function("removePhoto", &removePhoto)
      .function("rename", &renamePerson)
      .function("save", &save);
}

}  // namespace sparseye::wasm
