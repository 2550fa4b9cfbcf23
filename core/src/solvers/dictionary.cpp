#include "sparseye/solvers/dictionary.hpp"

#include <cmath>
#include <utility>

#include "solvers/gram_rows.hpp"
#include "sparseye/error.hpp"

namespace sparseye {

Dictionary::Dictionary(const Matrix& atoms, std::size_t cacheBytes)
    : state_(std::make_shared<State>(atoms.rows(), atoms.colwise().squaredNorm(), cacheBytes)) {
  state_->dense.emplace(atoms);
}

Dictionary::Dictionary(const SparseMatrix& atoms, std::size_t cacheBytes)
    : state_(std::make_shared<State>(atoms.rows(), atoms.cwiseAbs2().transpose() * Vector::Ones(atoms.rows()),
                                     cacheBytes)) {
  state_->sparse = atoms;
}

Dictionary::Dictionary(Index dimension, Vector squaredNorms, std::function<Vector(Index)> gramRow,
                       std::size_t cacheBytes)
    : state_(std::make_shared<State>(dimension, std::move(squaredNorms), cacheBytes)) {
  state_->makeGramRow = std::move(gramRow);
}

Index Dictionary::size() const { return state_->squaredNorms.size(); }
Index Dictionary::dimension() const { return state_->dimension; }
const Vector& Dictionary::squaredNorms() const { return state_->squaredNorms; }
const Vector& Dictionary::inverseNorms() const { return state_->inverseNorms; }

void Dictionary::checkAtomsAreKnown() const {
  if (state_->makeGramRow)
    throw Error(ErrorCode::InvalidArgument, "this dictionary knows only its atoms' inner products");
}

Signal Dictionary::correlate(const Vector& signal) const { return std::move(correlateAll(signal).front()); }

std::vector<Signal> Dictionary::correlateAll(const Matrix& signals) const {
  checkAtomsAreKnown();
  if (signals.rows() != dimension()) {
    throw Error(ErrorCode::InvalidArgument, "the signal has " + std::to_string(signals.rows()) +
                                                " values, but the atoms have " + std::to_string(dimension()));
  }
  std::vector<Signal> results;
  std::vector<double*> products;
  results.reserve(signals.cols());
  for (const auto signal : signals.colwise()) {
    const double energy = signal.squaredNorm();
    if (!std::isfinite(energy * energy)) {
      throw Error(ErrorCode::InvalidArgument, "the signal holds NaN, infinity or a value too large to square");
    }
    results.push_back({Vector(Row::padded(size())), energy, signal});
    products.push_back(results.back().correlations.data());
  }
  state_->correlate(signals.data(), products);
  state_->signalsSeen += signals.cols();
  for (Signal& result : results) result.correlations.conservativeResize(size());
  return results;
}

Vector Dictionary::reconstruct(const Vector& coefficients) const {
  checkAtomsAreKnown();
  checkOption(coefficients.size() == size(), "the number of coefficients", static_cast<double>(coefficients.size()),
              "the number of atoms");
  return state_->dense ? state_->dense->times(coefficients) : Vector(state_->sparse * coefficients);
}

Vector Dictionary::gramRow(Index atom) const { return Vector::Map(state_->gramRow(atom).get(), size()); }

Vector Dictionary::gramTimes(const Vector& coefficients) const {
  // Gram rows pay while there are few of them: each costs as much as the whole product the first time.
  constexpr Index kFewRows = 32;
  const std::vector<Index> support = supportOf(coefficients);
  Row product(size());
  if (std::ssize(support) > kFewRows && !state_->makeGramRow) {
    state_->correlate(reconstruct(coefficients).data(), std::array{product.data()});
  } else {
    GramRows rows(*this);
    for (const Index atom : support) rows.push(atom);
    rows.subtractTimes(Row(size()), Vector(-coefficients(support)).data(), product);
  }
  return product.head(size());
}

Dictionary Dictionary::subset(const std::vector<Index>& atoms) const {
  Dictionary part(dimension(), squaredNorms()(atoms), [whole = *this, atoms](Index i) -> Vector {
    return Vector::Map(whole.state_->gramRow(atoms[i]).get(), whole.size())(atoms);
  });
  if (state_->outgrowsCache()) {
    part.state_->makeGramRow = nullptr;
    part.state_->dense.emplace(*state_->dense, atoms);
  }
  return part;
}

double Dictionary::squaredSpectralNorm() const {
  return state_->squaredSpectralNorm.get([&] {
    // Power iteration, from a start that no ordinary dictionary is orthogonal to. It rises towards the answer.
    constexpr double kMargin = 1.02;
    Vector direction = Vector::LinSpaced(size(), 1, static_cast<double>(size())).array().square().sin() + 0.5;
    double estimate = 0;
    for (int i = 0; i < 300; ++i) {
      direction = gramTimes(direction.normalized());
      const double previous = std::exchange(estimate, direction.norm());
      if (estimate - previous <= 1e-5 * estimate) break;
    }
    return kMargin * std::max(estimate, squaredNorms().maxCoeff());
  });
}

std::vector<Index> supportOf(const Vector& coefficients) {
  std::vector<Index> support;
  for (Index i = 0; i < coefficients.size(); ++i) {
    if (coefficients[i] != 0) support.push_back(i);
  }
  return support;
}

}  // namespace sparseye
