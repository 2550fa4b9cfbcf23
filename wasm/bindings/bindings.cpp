// The core as wasm/src/native.ts declares it.
#include <emscripten/bind.h>

#include <utility>

#include "sparseye/image/resample.hpp"
#include "sparseye/sparseye.hpp"
#include "values.hpp"

namespace sparseye::wasm {
namespace {

using RowMajorMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr int kRgbaBytes = 4;

/// A source is {data} for a file, or {data, width, height} for RGBA pixels.
Image toImage(const val& source) {
  const Bytes data = toBytes(source["data"]);
  if (source["width"].isUndefined()) return decodeImage(data);
  return imageFromPixels(data, {source["width"].as<int>(), source["height"].as<int>()}, kRgbaBytes);
}

Matrix toMatrix(const val& matrix) {
  const auto data = emscripten::convertJSArrayToNumberVector<double>(matrix["data"]);
  return Eigen::Map<const RowMajorMatrix>(data.data(), matrix["rows"].as<Index>(), matrix["columns"].as<Index>());
}

val pictureOf(Size size, const char* key, const val& contents) {
  val picture = val::object();
  picture.set("width", size.width);
  picture.set("height", size.height);
  picture.set(key, contents);
  return picture;
}

template <std::size_t... Alternative>
Json everyPreset(std::index_sequence<Alternative...> /*unused*/) {
  return Json::array({toJson(Preset(std::in_place_index<Alternative>))...});
}

val describeCore() {
  return toValue({{"vectorUnit", vectorUnit()},
                  {"presets", everyPreset(std::make_index_sequence<std::variant_size_v<Preset>>())},
                  {"decompose", toJson(DecomposeOptions{})}});
}

val previewImage(const val& source, const std::string& options) {
  return attempt([&] {
    const int maxSide = decomposeOptionsFromJson(parseOptions(options)).maxSide;
    checkOption(maxSide >= 1, "maxSide", maxSide, "at least 1");
    const Image whole = toImage(source);
    const Image image = imageFromPlanes(resample(whole, fitWithin(whole.size, maxSide)));
    Bytes rgba(image.size.area() * kRgbaBytes, UINT8_MAX);
    for (std::size_t i = 0; i < image.size.area(); ++i) std::copy_n(&image.rgb[i * 3], 3, &rgba[i * kRgbaBytes]);
    return pictureOf(image.size, "data", val::global("Uint8ClampedArray").new_(toTypedArray(rgba)["buffer"]));
  });
}

val decomposeImage(const val& source, const std::string& options) {
  return attempt([&] {
    const Decomposition decomposition = decompose(toImage(source), decomposeOptionsFromJson(parseOptions(options)));
    val result = toValue({{"channels", Json::array()}, {"tv", toJson(decomposition.tv)}});
    for (const auto& [name, plane, low, high] : decomposition.channels) {
      val channel = pictureOf(sizeOf(plane), "values", toTypedArray(plane.data(), sizeOf(plane).area()));
      channel.set("name", name);
      channel.set("low", low);
      channel.set("high", high);
      result["channels"].call<void>("push", channel);
    }
    return result;
  });
}

/// Signals are solved one call at a time, so that JavaScript can report progress between them.
struct Problem {
  CoderOptions options;
  Coder coder;
  Matrix signals;
  RowMajorMatrix codes;
};

val createProblem(const val& dictionary, const val& signals, const std::string& options) {
  return attempt([&] {
    Problem problem{
        coderOptionsFromJson(parseOptions(options)), Coder(Dictionary(toMatrix(dictionary))), toMatrix(signals), {}};
    validate(problem.options);
    problem.codes.setZero(problem.coder.dictionary().size(), problem.signals.cols());
    return val(std::move(problem));
  });
}

val solveSignal(Problem& problem, Index column) {
  return attempt([&] {
    const Signal signal = problem.coder.dictionary().correlate(problem.signals.col(column));
    const CoderResult code = problem.coder.solve(signal, problem.options);
    problem.codes.col(column) = code.coefficients;
    return toValue(toJson(code.summary));
  });
}

val codesOf(const Problem& problem) {
  return toTypedArray(problem.codes.data(), static_cast<std::size_t>(problem.codes.size()));
}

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
    entry.set("crop", toTypedArray(record.sample.crop));
    records.call<void>("push", entry);
  }
  return records;
}

val enroll(Gallery& gallery, const std::string& label, const val& source) {
  return attempt([&] { return toValue(toJson(gallery.enroll(label, toImage(source)))); });
}

val identify(const Gallery& gallery, const val& source, const std::string& options) {
  return attempt([&] {
    return toValue(toJson(gallery.identify(toImage(source), identifyOptionsFromJson(parseOptions(options)))));
  });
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

EMSCRIPTEN_BINDINGS(sparseye) {
  emscripten::function("describe", &describeCore);
  emscripten::function("preview", &previewImage);
  emscripten::function("decompose", &decomposeImage);

  emscripten::function("createProblem", &createProblem);
  emscripten::class_<Problem>("Problem").function("solve", &solveSignal).function("codes", &codesOf);

  emscripten::function("createGallery", &createGallery);
  emscripten::function("loadGallery", &loadGallery);
  emscripten::class_<Gallery>("Gallery")
      .function("withPreset", &withPreset)
      .function("preset", &presetOf)
      .function("records", &recordsOf)
      .function("enroll", &enroll)
      .function("identify", &identify)
      .function("remove", &removePerson)
      .function("removeRecord", &removeRecord)
      .function("rename", &renamePerson)
      .function("save", &save);
}

}  // namespace sparseye::wasm
