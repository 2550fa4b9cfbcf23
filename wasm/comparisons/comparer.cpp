// The second module, as wasm/src/native.ts declares. An instance serves one evaluation.
#include "sparseye/evaluation/comparer.hpp"

#include <emscripten/bind.h>

#include "../bindings/values.hpp"

namespace sparseye::wasm {
namespace {

std::unique_ptr<Comparer>& comparer() {
  static std::unique_ptr<Comparer> current;
  return current;
}

val start(const std::string& name) {
  return attempt([&] { comparer() = makeComparer(name); });
}

val add(const val& picture) {
  return attempt([&] {
    const auto [width, height] = Comparer::kPictureSize;
    const std::vector<float> pixels = emscripten::convertJSArrayToNumberVector<float>(picture);
    return comparer()->add(Eigen::Map<const Plane>(pixels.data(), height, width));
  });
}

val compare(std::size_t probe, const val& enrolled) {
  return attempt([&] {
    const auto scores = comparer()->compare(probe, emscripten::convertJSArrayToNumberVector<std::size_t>(enrolled));
    return toTypedArray(scores.data(), scores.size());
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(comparisons) {
  emscripten::function("start", &start);
  emscripten::function("add", &add);
  emscripten::function("compare", &compare);
}

}  // namespace sparseye::wasm
