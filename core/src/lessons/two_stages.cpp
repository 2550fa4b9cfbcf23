#include "lessons/experiments.hpp"
#include "lessons/timing.hpp"
#include "sparseye/solvers/all.hpp"

namespace sparseye::lessons {
namespace {

Matrix columnsOf(const std::vector<std::vector<double>>& vectors) {
  checkOption(vectors.size() >= 2, "the number of vectors", static_cast<double>(vectors.size()), "at least 2");
  Matrix columns(vectors.front().size(), vectors.size());
  for (Index j = 0; j < columns.cols(); ++j) {
    const Index length = std::ssize(vectors[j]);
    checkOption(length == columns.rows(), "a vector's length", static_cast<double>(length), "the first one's");
    columns.col(j) = Vector::Map(vectors[j].data(), length);
  }
  return columns;
}

Json entriesOf(const SparseMatrix& matrix) {
  Json entries = Json::array();
  for (Index j = 0; j < matrix.outerSize(); ++j) {
    for (SparseMatrix::InnerIterator entry(matrix, j); entry; ++entry)
      entries.push_back({entry.row(), j, entry.value()});
  }
  return entries;
}

}  // namespace

// The last vector is the probe, and the others are the atoms.
Json twoStages(const Given& given) {
  const Matrix vectors = columnsOf(given.get<std::vector<std::vector<double>>>("vectors"));
  const Dictionary dictionary(Matrix(vectors.leftCols(vectors.cols() - 1)));
  const Vector probe = vectors.rightCols<1>();
  const Signal signal = dictionary.correlate(probe);
  BasisOptions options{.precondition = given.get<bool>("precondition")};
  options.alb.maxIterations = given.whole("iterations", 1, 100'000);

  Basis basis;
  const double setUp = meanMillisecondsOf([&] { basis = buildBasis(dictionary, options); });

  const Dictionary columns(basis.matrix);
  const CosampOptions cosamp{.sparsity = given.get<int>("sparsity")};
  const TwoStageCode code = solveTssr(dictionary, columns, signal, cosamp);
  const Vector& z = code.first.coefficients;
  const Vector& x = code.second.coefficients;
  const double first = millisecondsOf([&] { solveCosamp(dictionary, dictionary.correlate(probe), cosamp); });
  const double second = millisecondsOf([&] { solveCosamp(columns, columns.correlate(z), cosamp); });

  const double coherence = mutualCoherence(dictionary);
  return {{"basis", entriesOf(basis.matrix)},
          {"meanDiagonal", basis.matrix.diagonal().mean()},
          {"z", listOf(z)},
          {"x", listOf(x)},
          {"difference", (x - z).norm() / z.norm()},
          {"coherence", coherence},
          {"guaranteedSparsity", guaranteedSparsity(dictionary, coherence)},
          {"leastCoherence", leastCoherence(dictionary)},
          {"sparsityBound", sparsityBound(dictionary)},
          {"milliseconds", {{"setUp", setUp}, {"first", first}, {"second", second}}}};
}

}  // namespace sparseye::lessons
