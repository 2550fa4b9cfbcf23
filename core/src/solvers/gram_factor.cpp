#include "sparseye/solvers/gram_factor.hpp"

#include <cmath>

#include "solvers/row.hpp"

namespace sparseye {

GramFactor::GramFactor(const Dictionary& dictionary) {
  Vector unexplained = dictionary.squaredNorms();
  const double negligible = 1e-9 * unexplained.maxCoeff();
  std::vector<Row> rows;
  std::vector<const double*> pointers;
  std::vector<double> weights;
  Index pivot = 0;
  while (unexplained.maxCoeff(&pivot) > negligible) {
    weights.clear();
    for (const Row& row : rows) weights.push_back(row[pivot]);
    Row padded(dictionary.gramRow(pivot));
    subtractRows(padded, pointers, weights.data(), padded);
    auto row = padded.head(dictionary.size());
    row /= std::sqrt(unexplained[pivot]);
    row[pivot] = std::sqrt(unexplained[pivot]);
    unexplained -= row.cwiseAbs2();
    unexplained[pivot] = 0;
    pointers.push_back(rows.emplace_back(std::move(padded)).data());
    pivots_.push_back(pivot);
  }
  atoms_.resize(std::ssize(rows), dictionary.size());
  for (Index i = 0; i < atoms_.rows(); ++i) atoms_.row(i) = rows[i].head(dictionary.size());
}

// The pivots' columns of R form a triangle, so Rᵀw = Aᵀy yields to substitution.
Vector GramFactor::coordinates(const Signal& signal) const {
  Vector w(atoms_.rows());
  for (Index i = 0; i < w.size(); ++i) {
    const auto column = atoms_.col(pivots_[i]);
    w[i] = (signal.correlations[pivots_[i]] - column.head(i).dot(w.head(i))) / column[i];
  }
  return w;
}

}  // namespace sparseye
