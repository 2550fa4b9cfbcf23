// Solvers on bare matrices, as wasm/src/native.ts declares.
#include <emscripten/bind.h>

#include "matrices.hpp"

namespace sparseye::wasm {
namespace {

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

}  // namespace

EMSCRIPTEN_BINDINGS(solving) {
  emscripten::function("createProblem", &createProblem);
  emscripten::class_<Problem>("Problem").function("solve", &solveSignal).function("codes", &codesOf);
}

}  // namespace sparseye::wasm
