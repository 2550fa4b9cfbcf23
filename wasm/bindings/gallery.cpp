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

val enroll(Gallery& gallery, const std::string& label, const val& source) {
  return attempt([&] { return toValue(toJson(gallery.enroll(label, toImage(source)))); });
}

/// Among several images, an error says which one it is about.
std::vector<Probe> describeAll(const Gallery& gallery, const val& sources) {
  const std::vector<val> images = emscripten::vecFromJSArray<val>(sources);
  std::vector<Probe> probes;
  try {
    for (const val& image : images) probes.push_back(gallery.describe(toImage(image)));
  } catch (const Error& error) {
    if (images.size() == 1) throw;
    throw Error(error.code(), "images[" + std::to_string(probes.size()) + "]: " + error.what());
  }
  return probes;
}

val identify(const Gallery& gallery, const val& sources, const std::string& settings) {
  return attempt([&] {
    const IdentifyOptions options = identifyOptionsFromJson(parseOptions(settings));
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
        strangers.push_back(gallery.describe(toImage(image)));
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
      .function("enroll", &enroll)
      .function("identify", &identify)
      .function("verify", &verify)
      .function("calibrate", &calibrate)
      .function("calibration", &calibrationOf)
      .function("forgetCalibration", &Gallery::forgetCalibration)
      .function("remove", &removePerson)
      .function("removeRecord", &removeRecord)
      .function("rename", &renamePerson)
      .function("save", &save);
}

}  // namespace sparseye::wasm
