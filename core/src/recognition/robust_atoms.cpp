#include "recognition/robust_atoms.hpp"

#include <unordered_map>

#include "solvers/inverse_factor.hpp"

namespace sparseye {
namespace {

struct Person {
  std::vector<const PackedReading*> readings;
  InverseFactor factor;

  // A bar on single cosines would let a long run of noisy frames in; together, a few of them explain the rest.
  bool takeIfNew(const PackedReading& reading) {
    constexpr double kLeastUnexplained = 0.45;
    Vector::Map(factor.input(), factor.size()) = cosines(readings, reading).cast<double>();
    const double unexplained = 1 - factor.solve();
    if (unexplained < kLeastUnexplained) return false;
    factor.append(unexplained);
    readings.push_back(&reading);
    return true;
  }
};

const PackedReading& sideThatAgrees(std::span<const PackedReading> sides, ReadingList person) {
  constexpr float kClearLead = 0.1F;
  if (sides.size() == 1) return sides[0];
  std::vector<const PackedReading*> others(person.begin(), person.end());
  std::erase(others, sides.data());
  const float lead = (cosines(others, sides[1]) - cosines(others, sides[0])).sum();
  return sides[lead > kClearLead * static_cast<float>(others.size()) ? 1 : 0];
}

}  // namespace

Atoms chooseAtoms(std::span<const Record> records) {
  std::unordered_map<std::string_view, Person> people;
  Atoms atoms;
  for (const Record& record : records) {
    if (people[record.label].takeIfNew(readingsOf(record.eye.features).front())) atoms.records.push_back(&record);
  }
  atoms.readings.reserve(atoms.records.size());
  for (const Record* record : atoms.records) {
    atoms.readings.push_back(sideThatAgrees(readingsOf(record->eye.features), people[record->label].readings));
  }
  return atoms;
}

}  // namespace sparseye
