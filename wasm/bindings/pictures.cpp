// Previews, faces and channels, as wasm/src/native.ts declares.
#include <emscripten/bind.h>

#include "sparseye/image/resample.hpp"
#include "sparseye/image/rgba.hpp"
#include "values.hpp"

namespace sparseye::wasm {
namespace {

val pictureOf(Size size, const char* key, const val& contents) {
  val picture = val::object();
  picture.set("width", size.width);
  picture.set("height", size.height);
  picture.set(key, contents);
  return picture;
}

val previewImage(const val& source, const std::string& options) {
  return attempt([&] {
    const int maxSide = decomposeOptionsFromJson(parseOptions(options)).maxSide;
    checkOption(maxSide >= 1, "maxSide", maxSide, "at least 1");
    const Image whole = toImage(source);
    const Image image = imageFromPlanes(resample(whole, fitWithin(whole.size, maxSide)));
    return pictureOf(image.size, "data", val::global("Uint8ClampedArray").new_(toTypedArray(toRgba(image))["buffer"]));
  });
}

val findFacesIn(const val& source) {
  return attempt([&] {
    const Image image = toImage(source);
    Json faces = Json::array();
    for (const Subject& subject : findSubjects(image)) faces.push_back({{"eyes", toJson(subject)}});
    return pictureOf(image.size, "faces", toValue(faces));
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

}  // namespace

EMSCRIPTEN_BINDINGS(pictures) {
  emscripten::function("preview", &previewImage);
  emscripten::function("findFaces", &findFacesIn);
  emscripten::function("decompose", &decomposeImage);
}

}  // namespace sparseye::wasm
