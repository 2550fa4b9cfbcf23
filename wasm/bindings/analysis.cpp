// Coherence, the lasso path and sign recovery, as wasm/src/native.ts declares.
#include "sparseye/analysis.hpp"

#include <emscripten/bind.h>

#include "matrices.hpp"

namespace sparseye::wasm {
namespace {

val analyseProblem(const std::string& what, const val& dictionary, const val& signal, const val& truth,
                   const std::string& options) {
  return attempt([&] {
    return toValue(
        analyse(what, Dictionary(toMatrix(dictionary)), toVector(signal), toVector(truth), parseOptions(options)));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) { emscripten::function("analyse", &analyseProblem); }

}  // namespace sparseye::wasm
