#include "recognition/robust_atoms.hpp"

#include <unordered_map>

namespace sparseye {
namespace {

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
  std::unordered_map<std::string_view, std::vector<const PackedReading*>> byPerson;
  Atoms atoms;
  for (const Record& record : records) {
    const PackedReading& reading = readingsOf(record.eye.features).front();
    auto& earlier = byPerson[record.label];
    if ((cosines(earlier, reading).array() > kSameMoment).any()) continue;
    earlier.push_back(&reading);
    atoms.records.push_back(&record);
  }
  atoms.readings.reserve(atoms.records.size());
  for (const Record* record : atoms.records) {
    atoms.readings.push_back(sideThatAgrees(readingsOf(record->eye.features), byPerson[record->label]));
  }
  return atoms;
}

}  // namespace sparseye
