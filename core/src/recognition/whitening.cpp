#include "recognition/whitening.hpp"

#include <Eigen/Cholesky>

namespace sparseye {
namespace {

constexpr float kRidge = 0.15F;     // λ
constexpr float kMeanShare = 0.4F;  // β
// So that one much-photographed person does not set the metric for all, nor whiten their own identity away.
constexpr Index kMostTeachersEach = 6;
// Keeps the set-up linear in the size of a large gallery.
constexpr Index kMostTeachers = 1024;

}  // namespace

std::vector<std::vector<Index>> membersOf(const Classes& classes) {
  std::vector<std::vector<Index>> members(classes.count);
  for (Index atom = 0; atom < std::ssize(classes.ofAtom); ++atom) members[classes.ofAtom[atom]].push_back(atom);
  return members;
}

std::vector<const PackedReading*> select(ReadingList readings, std::span<const Index> positions) {
  std::vector<const PackedReading*> selected(positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) selected[i] = readings[positions[i]];
  return selected;
}

Whitening::Whitening(std::vector<const PackedReading*> atoms, const Classes& classes) : atoms_(std::move(atoms)) {
  const std::vector<std::vector<Index>> members = membersOf(classes);
  Index offered = 0;
  for (const auto& person : members) offered += std::min(std::ssize(person), kMostTeachersEach);
  Index seen = 0;
  for (const auto& person : members) {
    const Index count = std::min(std::ssize(person), kMostTeachersEach);
    const bool due = std::ssize(teachers_) * offered <= seen * kMostTeachers;  // Spreads the choice evenly.
    seen += count;
    if (!due) continue;
    for (Index k = 0; k < count; ++k) teachers_.push_back(person[k * std::ssize(person) / count]);
    groupSizes_.push_back(count);
  }

  Eigen::MatrixXf products = cosines(select(atoms_, teachers_), atoms_);
  factor_ = products(Eigen::indexing::all, teachers_);
  subtractMeans(factor_);
  factor_.transposeInPlace();
  subtractMeans(factor_);
  factor_.diagonal().array() += kRidge;
  factor_ = factor_.llt().matrixL();
  explained_ = explain(std::move(products));
  norms_ = (1 - explained_.colwise().squaredNorm().array()).sqrt();
}

void Whitening::subtractMeans(Eigen::MatrixXf& rows) const {
  for (auto column : rows.colwise()) {
    Index first = 0;
    for (const Index size : groupSizes_) {
      auto group = column.segment(first, size).array();
      group -= (1 - kMeanShare) * group.mean();
      first += size;
    }
  }
}

Eigen::MatrixXf Whitening::explain(Eigen::MatrixXf cosinesWithTeachers) const {
  subtractMeans(cosinesWithTeachers);
  const auto lower = factor_.triangularView<Eigen::Lower>();
  if (cosinesWithTeachers.cols() == 1) return lower.solve(cosinesWithTeachers.col(0));  // Eigen's fast path.
  return lower.solve(cosinesWithTeachers);
}

Vector Whitening::whiten(const Eigen::VectorXf& cosines) const {
  const Eigen::VectorXf t = explain(cosines(teachers_));
  return ((cosines - explained_.transpose() * t).cwiseQuotient(norms_) / std::sqrt(1 - t.squaredNorm())).cast<double>();
}

double Whitening::lengthOfSum(const std::vector<Index>& atoms, const Eigen::MatrixXf& cosines) const {
  const Eigen::VectorXf weights = norms_(atoms).cwiseInverse();
  const Eigen::MatrixXf explained = explained_(Eigen::indexing::all, atoms);
  return std::sqrt(weights.dot(cosines * weights) - (explained * weights).squaredNorm());
}

// By single products, which round alike whichever atom comes first: the solvers rely on exact symmetry.
Vector Whitening::gramRow(Index atom) const {
  Vector row = cosines(atoms_, *atoms_[atom]).cast<double>();
  for (Index i = 0; i < row.size(); ++i) row[i] -= explained_.col(i).dot(explained_.col(atom));
  row.array() /= norms_.cast<double>().array() * double{norms_[atom]};
  row[atom] = 1;
  return row;
}

}  // namespace sparseye
