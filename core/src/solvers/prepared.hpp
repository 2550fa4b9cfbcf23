#pragma once

#include <mutex>

#include "lazy.hpp"
#include "sparseye/solvers/baselines.hpp"
#include "sparseye/solvers/coder.hpp"
#include "sparseye/solvers/fsr.hpp"

namespace sparseye {

/// What was built for the latest options. Keeping only one bounds the memory, however many are tried.
template <class T>
class Latest {
 public:
  template <class Build>
  std::shared_ptr<const T> get(const CoderOptions& options, const Build& build) {
    const std::scoped_lock lock(mutex_);
    if (!value_ || options != options_) {
      value_ = std::make_shared<const T>(build());
      options_ = options;
    }
    return value_;
  }

 private:
  std::mutex mutex_;
  CoderOptions options_;
  std::shared_ptr<const T> value_;
};

struct StoredBasis {
  Coder columns;
  Index nonZeros;
  double meanDiagonal;
};

/// A Coder's dictionary, and what its solvers build once for it.
struct Prepared {
  explicit Prepared(Dictionary atoms) : dictionary(std::move(atoms)) {}

  Dictionary dictionary;
  Lazy<Coder> withErrorAtoms;
  Latest<StoredBasis> basis;
  Latest<Fsr> fsr;
  Latest<Ridge> ridge;
};

}  // namespace sparseye
