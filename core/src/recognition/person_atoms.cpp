#include "recognition/person_atoms.hpp"

#include <set>

#include "solvers/inverse_factor.hpp"

namespace sparseye {
namespace {

// A bar on single cosines would let a long run of noisy frames in; together, a few of them explain the rest.
constexpr double kLeastUnexplained = 0.45;

const PackedReading* sideThatAgrees(std::span<const PackedReading> sides, ReadingList person) {
  constexpr float kClearLead = 0.1F;
  if (sides.size() == 1) return sides.data();
  std::vector<const PackedReading*> others(person.begin(), person.end());
  std::erase(others, sides.data());
  const Eigen::RowVectorXf agreement = cosines(others, std::array{sides.data(), &sides[1]}).colwise().sum();
  return &sides[agreement[1] - agreement[0] > kClearLead * static_cast<float>(others.size()) ? 1 : 0];
}

}  // namespace

PersonAtoms::PersonAtoms(std::span<const Record* const> records) {
  std::vector<const PackedReading*> likelier;
  InverseFactor factor;
  for (std::size_t position = 0; position < records.size(); ++position) {
    const PackedReading& reading = readingsOf(records[position]->eye.features).front();
    Vector::Map(factor.input(), factor.size()) = sparseye::cosines(likelier, reading).cast<double>();
    const double unexplained = 1 - factor.solve();
    if (unexplained < kLeastUnexplained) continue;
    factor.append(unexplained);
    likelier.push_back(&reading);
    sources.push_back(position);
  }

  std::set<RecordId> distinct;
  for (const std::size_t position : sources) {
    readings.push_back(sideThatAgrees(readingsOf(records[position]->eye.features), likelier));
    distinct.insert(records[position]->photo);
  }
  cosines = cosinesAmong(readings);
  photos = distinct.size();
}

}  // namespace sparseye
