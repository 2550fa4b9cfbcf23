// Takes images in, through the adapters of wasm/src/adapters.ts where the core has no decoder.
#include "sparseye/image/adapters.hpp"
#include "values.hpp"

namespace sparseye::wasm {

Image toImage(const val& source) {
  const Bytes data = toBytes(source["data"]);
  if (!source["width"].isUndefined()) {
    return imageFromPixels(data, {source["width"].as<int>(), source["height"].as<int>()}, kRgbaBytes);
  }
  const auto adapt = [&](const char* format, Size size, int orientation) {
    const val pixels =
        val::module_property("adapters").call<val>(format, source["data"], size.width, size.height, orientation);
    if (pixels.isString()) throw std::runtime_error(pixels.as<std::string>());
    return toBytes(pixels);
  };
  return decodeImage(data, {[&](ByteView, Size size, int orientation) { return adapt("tiff", size, orientation); },
                            [&](ByteView) { return adapt("webp", {}, 1); }});
}

}  // namespace sparseye::wasm
