#include "recognition/whitening.hpp"

#include <Eigen/Cholesky>

namespace sparseye {
namespace {

using Eigen::indexing::all;

constexpr float kRidge = 0.15F;     // λ
constexpr float kMeanShare = 0.4F;  // β
// So that one much-photographed person does not set the metric for all, nor whiten their own identity away.
constexpr Index kMostTeachersEach = 6;
constexpr Index kMostTeachers = 1024;
constexpr Index kMostOthersMeasured = 256;

Eigen::VectorXf lengthsLeftBy(const Eigen::MatrixXf& explained) {
  return (1 - explained.colwise().squaredNorm().array()).sqrt();
}

}  // namespace

Whitening::Whitening(PeopleList people) {
  chooseTeachers(people);
  const Index size = std::ssize(atoms_);
  const Index teachers = std::ssize(teachers_);
  columnOf_.assign(size, -1);
  measured_ = teachers_;
  for (Index k = 0; k < teachers; ++k) columnOf_[teachers_[k]] = k;
  for (Index atom = 0, seen = 0; atom < size; ++atom) {
    if (columnOf_[atom] >= 0) continue;
    const bool due = (std::ssize(measured_) - teachers) * (size - teachers) <= seen++ * kMostOthersMeasured;
    if (due) columnOf_[atom] = std::ssize(measured_);
    (due ? measured_ : unmeasured_).push_back(atom);
  }

  const std::vector<const PackedReading*> measured = select(atoms_, measured_);
  const ReadingList teaching = std::span(measured).first(teachers);
  factor_ = cosinesAmong(teaching);
  Eigen::MatrixXf products(teachers, measured.size());
  products << factor_, cosines(teaching, std::span(measured).subspan(teachers));
  subtractMeans(factor_);
  factor_.transposeInPlace();
  subtractMeans(factor_);
  factor_.diagonal().array() += kRidge;
  factor_ = factor_.llt().matrixL();
  explained_ = explain(std::move(products));

  const Eigen::VectorXf lengths = lengthsLeftBy(explained_);
  norms_.resize(size);
  norms_(measured_) = lengths;
  if (!unmeasured_.empty()) norms_(unmeasured_).setConstant(lengths.tail(lengths.size() - teachers).mean());
}

void Whitening::chooseTeachers(PeopleList people) {
  const auto offerOf = [](const PersonAtoms* person) {
    return std::min(std::ssize(person->readings), kMostTeachersEach);
  };
  Index offered = 0;
  for (const PersonAtoms* person : people) offered += offerOf(person);
  Index seen = 0;
  for (const PersonAtoms* person : people) {
    const Index count = offerOf(person);
    if (std::ssize(teachers_) * offered <= seen * kMostTeachers) {  // Spreads the choice evenly.
      for (Index k = 0; k < count; ++k)
        teachers_.push_back(std::ssize(atoms_) + k * std::ssize(person->readings) / count);
      groupSizes_.push_back(count);
    }
    seen += count;
    atoms_.insert(atoms_.end(), person->readings.begin(), person->readings.end());
  }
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
  constexpr Index kFewColumns = 4;  // Eigen's solver for many repacks the factor first.
  subtractMeans(cosinesWithTeachers);
  const auto lower = factor_.triangularView<Eigen::Lower>();
  if (cosinesWithTeachers.cols() > kFewColumns) return lower.solve(cosinesWithTeachers);
  for (auto column : cosinesWithTeachers.colwise()) lower.solveInPlace(column);
  return cosinesWithTeachers;
}

Whitening::Comparison Whitening::compare(ReadingList readings) const {
  const Eigen::MatrixXf near = cosines(select(atoms_, measured_), readings);
  Comparison result{Eigen::MatrixXf(atoms_.size(), readings.size()), Eigen::MatrixXf(atoms_.size(), readings.size()),
                    explain(near.topRows(std::ssize(teachers_)))};
  auto& [plain, whitened, explained] = result;
  plain(measured_, all) = near;
  for (Index k = 0; k < near.cols(); ++k)
    whitened(measured_, k) = near.col(k) - explained_.transpose() * explained.col(k);
  if (unmeasured_.empty()) return result;

  // t·t_a = a·DᵀL⁻ᵀt, which needs no t_a.
  Eigen::MatrixXf weights(explained.rows(), explained.cols());
  for (Index k = 0; k < near.cols(); ++k)
    weights.col(k) = factor_.transpose().triangularView<Eigen::Upper>().solve(explained.col(k));
  subtractMeans(weights);
  Eigen::MatrixXf vectors(kDescriptorLength, 2 * near.cols());
  vectors << combine(readings, Eigen::MatrixXf::Identity(near.cols(), near.cols())),
      combine(select(atoms_, teachers_), weights);
  const Eigen::MatrixXf far = products(select(atoms_, unmeasured_), vectors);
  plain(unmeasured_, all) = far.leftCols(near.cols());
  whitened(unmeasured_, all) = far.leftCols(near.cols()) - far.rightCols(near.cols());
  return result;
}

Vector Whitening::cosinesOf(const Comparison& comparison, const Eigen::VectorXf& mix) const {
  return ((comparison.whitened * mix).cwiseQuotient(norms_) / lengthsLeftBy(comparison.explained * mix)[0])
      .cast<double>();
}

Dictionary Whitening::dictionaryOf(const std::vector<Index>& atoms, Vector& cosines) const {
  const std::vector<const PackedReading*> readings = select(atoms_, atoms);
  Eigen::MatrixXf explained(teachers_.size(), atoms.size());
  std::vector<Index> missing;
  for (Index k = 0; k < explained.cols(); ++k) {
    if (const Index column = columnOf_[atoms[k]]; column >= 0) {
      explained.col(k) = explained_.col(column);
    } else {
      missing.push_back(k);
    }
  }
  explained(all, missing) = explain(sparseye::cosines(select(atoms_, teachers_), select(readings, missing)));
  const Eigen::VectorXf scales = lengthsLeftBy(explained).cwiseInverse();
  cosines(atoms).array() *= (norms_(atoms).array() * scales.array()).cast<double>();

  // From one triangle, since the solvers rely on exact symmetry.
  Eigen::MatrixXf lower = cosinesAmong(readings);
  lower.selfadjointView<Eigen::Lower>().rankUpdate(explained.transpose(), -1);
  lower = scales.asDiagonal() * lower * scales.asDiagonal();
  lower.diagonal().setOnes();
  const Eigen::MatrixXf gram = lower.selfadjointView<Eigen::Lower>();
  return {kDescriptorLength, Vector::Ones(gram.rows()),
          [gram](Index atom) -> Vector { return gram.col(atom).cast<double>(); }};
}

Eigen::ArrayXd Whitening::lengthsOfSums(PeopleList people) const {
  Eigen::ArrayXf plain(people.size());  // Squared, as are the lengths.
  Eigen::ArrayXf lengths(people.size());
  std::vector<Index> starts{0};
  std::vector<Index> unfinished;
  for (Index person = 0; person < plain.size(); ++person) {
    const Eigen::MatrixXf& cosines = people[person]->cosines;
    const Eigen::VectorXf weights = norms_.segment(starts.back(), cosines.rows()).cwiseInverse();
    const std::span columns = std::span(columnOf_).subspan(starts.back(), cosines.rows());
    plain[person] = weights.dot(cosines * weights);
    if (std::ranges::min(columns) < 0) {
      unfinished.push_back(person);
    } else {
      lengths[person] = plain[person] - (explained_(all, columns) * weights).squaredNorm();
    }
    starts.push_back(starts.back() + cosines.rows());
  }
  if (unfinished.empty()) return lengths.sqrt().cast<double>();

  std::vector<Index> sample(std::min(std::ssize(unfinished), kMostOthersMeasured));
  Eigen::MatrixXf sums(kDescriptorLength, sample.size());
  for (Index k = 0; k < sums.cols(); ++k) {
    const Index person = sample[k] = unfinished[k * std::ssize(unfinished) / sums.cols()];
    const ReadingList readings = people[person]->readings;
    sums.col(k) = combine(readings, norms_.segment(starts[person], std::ssize(readings)).cwiseInverse());
  }
  const Eigen::ArrayXf lost = explain(products(select(atoms_, teachers_), sums)).colwise().squaredNorm();
  lengths(unfinished) = plain(unfinished) * (1 - (lost / plain(sample)).mean());
  lengths(sample) = plain(sample) - lost;
  return lengths.sqrt().cast<double>();
}

}  // namespace sparseye
