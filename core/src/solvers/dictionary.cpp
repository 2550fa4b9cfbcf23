#include "sparseye/solvers/dictionary.hpp"

#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>
#include <variant>

#include "lazy.hpp"
#include "solvers/rows.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

// Stored by rows, so that Aᵀy is a sum of long rows however short the atoms are.
using DenseAtoms = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Vector transposeTimes(const DenseAtoms& atoms, const Vector& signal) {
  std::vector<const double*> rows(atoms.rows());
  for (Index i = 0; i < atoms.rows(); ++i) rows[i] = &atoms(i, 0);
  Vector product = Vector::Zero(atoms.cols());
  addRows(product, 1, rows, signal.data());
  return product;
}

Vector transposeTimes(const SparseMatrix& atoms, const Vector& signal) { return atoms.transpose() * signal; }

// Rows are only ever added, so readers need no lock.
class RowCache {
 public:
  RowCache(Index size, std::size_t bytes) : rows_(size), capacity_(bytes / sizeof(double) / std::max<Index>(size, 1)) {}

  [[nodiscard]] GramRow find(Index atom) const { return {GramRow(), rows_[atom].load(std::memory_order_acquire)}; }

  void offer(Index atom, const GramRow& row) {
    const std::scoped_lock lock(mutex_);
    if (owners_.size() >= capacity_ || find(atom)) return;
    owners_.push_back(row);
    rows_[atom].store(row.get(), std::memory_order_release);
  }

 private:
  std::vector<std::atomic<const Vector*>> rows_;
  std::vector<GramRow> owners_;
  std::size_t capacity_;
  std::mutex mutex_;
};

}  // namespace

struct Dictionary::State {
  std::variant<DenseAtoms, SparseMatrix> atoms;
  std::function<Vector(Index)> gramRow;  // Set in place of the atoms.
  Index dimension;
  Vector squaredNorms;
  Vector inverseNorms;
  RowCache cache;
  Lazy<double> squaredSpectralNorm;

  State(Index length, Vector norms, std::size_t cacheBytes)
      : dimension(length), squaredNorms(std::move(norms)), cache(squaredNorms.size(), cacheBytes) {
    if (dimension == 0 || squaredNorms.size() == 0) throw Error(ErrorCode::InvalidArgument, "the dictionary is empty");
    if (!std::isfinite(squaredNorms.squaredNorm())) {
      throw Error(ErrorCode::InvalidArgument, "the dictionary holds NaN, infinity or a value too large to square");
    }
    inverseNorms = (squaredNorms.array() > 0).select(squaredNorms.cwiseSqrt().cwiseInverse(), 0);
  }

  template <class Visit>
  [[nodiscard]] Vector withAtoms(const Visit& visit) const {
    if (gramRow) throw Error(ErrorCode::InvalidArgument, "this dictionary knows only its atoms' inner products");
    return std::visit([&](const auto& matrix) -> Vector { return visit(matrix); }, atoms);
  }

  [[nodiscard]] Vector correlations(const Vector& signal) const {
    return withAtoms([&](const auto& matrix) { return transposeTimes(matrix, signal); });
  }
};

Dictionary::Dictionary(const Matrix& atoms, std::size_t cacheBytes)
    : state_(std::make_shared<State>(atoms.rows(), atoms.colwise().squaredNorm(), cacheBytes)) {
  state_->atoms = DenseAtoms(atoms);
}

Dictionary::Dictionary(const SparseMatrix& atoms, std::size_t cacheBytes)
    : state_(std::make_shared<State>(atoms.rows(), atoms.cwiseAbs2().transpose() * Vector::Ones(atoms.rows()),
                                     cacheBytes)) {
  state_->atoms = atoms;
}

Dictionary::Dictionary(Index dimension, Vector squaredNorms, std::function<Vector(Index)> gramRow,
                       std::size_t cacheBytes)
    : state_(std::make_shared<State>(dimension, std::move(squaredNorms), cacheBytes)) {
  state_->gramRow = std::move(gramRow);
}

Index Dictionary::size() const { return state_->squaredNorms.size(); }
Index Dictionary::dimension() const { return state_->dimension; }
const Vector& Dictionary::squaredNorms() const { return state_->squaredNorms; }
const Vector& Dictionary::inverseNorms() const { return state_->inverseNorms; }

Signal Dictionary::correlate(const Vector& signal) const {
  if (signal.size() != dimension()) {
    throw Error(ErrorCode::InvalidArgument, "the signal has " + std::to_string(signal.size()) +
                                                " values, but the atoms have " + std::to_string(dimension()));
  }
  const double energy = signal.squaredNorm();
  if (!std::isfinite(energy * energy)) {
    throw Error(ErrorCode::InvalidArgument, "the signal holds NaN, infinity or a value too large to square");
  }
  return {state_->correlations(signal), energy, signal};
}

Vector Dictionary::reconstruct(const Vector& coefficients) const {
  checkOption(coefficients.size() == size(), "the number of coefficients", static_cast<double>(coefficients.size()),
              "the number of atoms");
  return state_->withAtoms([&](const auto& atoms) { return Vector(atoms * coefficients); });
}

GramRow Dictionary::gramRow(Index atom) const {
  if (GramRow cached = state_->cache.find(atom)) return cached;
  const auto column = [&](const auto& atoms) { return Vector(atoms.col(atom)); };
  GramRow row = std::make_shared<Vector>(state_->gramRow ? state_->gramRow(atom)
                                                         : state_->correlations(state_->withAtoms(column)));
  state_->cache.offer(atom, row);
  return row;
}

Vector Dictionary::gramTimes(const Vector& coefficients) const {
  // Gram rows pay while there are few of them: each costs as much as the whole product the first time.
  constexpr Index kFewRows = 32;
  const std::vector<Index> support = supportOf(coefficients);
  if (std::ssize(support) > kFewRows && !state_->gramRow) return state_->correlations(reconstruct(coefficients));

  std::vector<GramRow> owners(support.size());
  std::vector<const double*> rows(support.size());
  for (std::size_t k = 0; k < support.size(); ++k) rows[k] = (owners[k] = gramRow(support[k]))->data();
  Vector product = Vector::Zero(size());
  addRows(product, 1, rows, coefficients(support).eval().data());
  return product;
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
