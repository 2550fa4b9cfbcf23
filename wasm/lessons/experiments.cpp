// The page's own module, as web/src/lab/core/native.d.ts declares. It keeps nothing between calls.
#include <emscripten/bind.h>

#include "../bindings/values.hpp"
#include "sparseye/lessons/lessons.hpp"

namespace sparseye::wasm {
namespace {

/// Pictures cross as bytes, and all else as text.
val withPictures(const Json& json) {
  if (json.is_binary()) return val::global("Uint8ClampedArray").new_(toTypedArray(json.get_binary())["buffer"]);
  if (!json.is_object()) return toValue(json);
  val object = val::object();
  for (const auto& [key, value] : json.items()) object.set(key, withPictures(value));
  return object;
}

val run(const std::string& name, const std::string& settings, const val& files) {
  return attempt([&] {
    std::vector<Image> images;
    for (const val& file : emscripten::vecFromJSArray<val>(files)) images.push_back(decodeImage(toBytes(file)));
    return withPictures(lessons::runExperiment(name, parseOptions(settings), images));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lessons) { emscripten::function("run", &run); }

}  // namespace sparseye::wasm
