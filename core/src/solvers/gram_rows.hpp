#pragma once

#include "solvers/dictionary_state.hpp"

namespace sparseye {

/// The inner products of a changing set of atoms S with the rest. They come from cached Gram rows, or else, for a
/// dictionary too large for that, from the atoms themselves. Weights are in the order of atoms().
class GramRows {
 public:
  explicit GramRows(const Dictionary& dictionary);

  [[nodiscard]] const std::vector<Index>& atoms() const { return atoms_; }
  [[nodiscard]] const Row& inverseNorms() const { return dictionary_.paddedInverseNorms; }
  /// Whether subtractTimes() reads the whole dictionary.
  [[nodiscard]] bool scansAreDear() const { return direct_; }

  void push(Index atom);
  void erase(Index position);

  /// A_Sᵀa for any atom a.
  void productsWith(Index atom, double* products) const;
  /// result = from − AᵀA_S weights
  void subtractTimes(const Row& from, const double* weights, Row& result) const;

  /// Keeps the products with a few atoms W at hand, for subtractWatched().
  void watch(std::span<const Index> atoms);
  /// result = from − A_WᵀA_S weights
  void subtractWatched(const Row& from, const double* weights, Row& result);

  /// The code that has these weights on S.
  [[nodiscard]] Vector widen(const double* weights) const;

 private:
  Dictionary::State& dictionary_;
  bool direct_;
  std::vector<Index> atoms_;
  std::vector<const double*> rows_;
  std::vector<GramRow> owners_;
  std::vector<double> values_;  ///< In place of rows: the atoms, end to end.

  std::vector<Index> watched_;
  PackedAtoms watchedValues_;
  Row watchedProducts_;                ///< Filled as needed. Those of atoms that have left stay until the next watch().
  std::vector<Index> watchedOffsets_;  ///< Where each atom's are.
  std::vector<double*> watchedRows_;
  Index watchedEnd_ = 0;
};

}  // namespace sparseye
