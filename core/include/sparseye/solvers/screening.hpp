#pragma once

#include "sparseye/solvers/coder.hpp"

namespace sparseye {

/// Sure independence screening (Fan and Lv; REN paper, Remark 1): the `count` atoms with the largest |cosine| to the
/// signal, in rising order of index. Only the first `candidates` atoms compete, and any after them are kept too.
std::vector<Index> screenAtoms(const Dictionary& dictionary, const Signal& signal, int count, Index candidates);

/// Puts a code over these atoms in its place in a dictionary of this size.
Vector widened(const Vector& coefficients, const std::vector<Index>& atoms, Index size);
CoderResult widened(CoderResult result, const std::vector<Index>& atoms, Index size);

/// A problem cut down to some of its atoms.
class Subproblem {
 public:
  /// `atoms` must not be empty.
  Subproblem(const Dictionary& whole, const Signal& signal, std::vector<Index> atoms);

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }
  [[nodiscard]] const Signal& signal() const { return signal_; }

  [[nodiscard]] Vector widen(const Vector& coefficients) const;
  /// A callback for the part that shows widened codes to `callback`. It must not outlive either.
  [[nodiscard]] CodeCallback widening(const CodeCallback& callback) const;

 private:
  Index wholeSize_;
  std::vector<Index> atoms_;
  Dictionary dictionary_;
  Signal signal_;
};

}  // namespace sparseye
