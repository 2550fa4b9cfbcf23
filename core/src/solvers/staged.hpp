#pragma once

#include "sparseye/solvers/dictionary.hpp"

namespace sparseye {

/// For a solver that runs others in turn: the same callback, with iterations counted on from those already `done`.
inline CodeCallback countingFrom(int done, const CodeCallback& callback) {
  if (!callback) return {};
  return [done, &callback](Progress progress, const Vector& estimate) {
    progress.iterations += done;
    return callback(progress, estimate);
  };
}

}  // namespace sparseye
