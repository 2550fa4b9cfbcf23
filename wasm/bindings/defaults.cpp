// The core's default settings and the module's state, as wasm/src/native.ts declares.
#include <emscripten/bind.h>
#include <emscripten/heap.h>
#include <malloc.h>

#include <utility>

#include "sparseye/vector_unit.hpp"
#include "values.hpp"

namespace sparseye::wasm {
namespace {

template <std::size_t... Alternative>
Json everyPreset(std::index_sequence<Alternative...> /*unused*/) {
  return Json::array({toJson(Preset(std::in_place_index<Alternative>))...});
}

val describeCore() {
  return toValue({{"heapBytes", mallinfo().uordblks},  // NOLINT(concurrency-mt-unsafe): a module has one thread.
                  {"memoryBytes", emscripten_get_heap_size()},
                  {"vectorUnit", vectorUnit()},
                  {"presets", everyPreset(std::make_index_sequence<std::variant_size_v<Preset>>())},
                  {"decompose", toJson(DecomposeOptions{})}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(defaults) { emscripten::function("describe", &describeCore); }

}  // namespace sparseye::wasm
