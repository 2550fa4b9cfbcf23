// Solvers on bare matrices, as wasm/src/native.ts declares.
#include <emscripten/bind.h>

#include "matrices.hpp"

namespace sparseye::wasm {
namespace {

/// Signals are solved one call at a time and in order, so that JavaScript can report progress between them.
struct Problem {
  CoderOptions options;
  Coder coder;
  Matrix signals;
  RowMajorMatrix codes;
  std::vector<Signal> batch;
};

val createProblem(const val& dictionary, const val& signals, const std::string& options) {
  return attempt([&] {
    Problem problem{coderOptionsFromJson(parseOptions(options)),
                    Coder(Dictionary(toMatrix(dictionary))),
                    toMatrix(signals),
                    {},
                    {}};
    validate(problem.options);
    problem.codes.setZero(problem.coder.dictionary().size(), problem.signals.cols());
    return val(std::move(problem));
  });
}

val solveSignal(Problem& problem, Index column) {
  return attempt([&] {
    if (column % Dictionary::kBatch == 0) {
      const Index count = std::min(Dictionary::kBatch, problem.signals.cols() - column);
      problem.batch = problem.coder.dictionary().correlateAll(problem.signals.middleCols(column, count));
    }
    const CoderResult code = problem.coder.solve(problem.batch.at(column % Dictionary::kBatch), problem.options);
    for (const Index atom : supportOf(code.coefficients)) problem.codes(atom, column) = code.coefficients[atom];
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
