#include "sparseye/evaluation/trial.hpp"

#include <algorithm>
#include <utility>

namespace sparseye {

const Match* Trial::mate() const {
  const auto found = std::ranges::find(matches, person, &Match::person);
  return found == matches.end() ? nullptr : &*found;
}

double Rank::within(std::size_t count) const {
  if (count < first) return 0;
  return static_cast<double>(std::min(count, last) - first + 1) / static_cast<double>(last - first + 1);
}

std::optional<Rank> rankOf(const Trial& trial) {
  const Match* mate = trial.mate();
  if (mate == nullptr || mate->score == kNoScore) return std::nullopt;
  Rank rank{1, 0};
  for (const Match& match : trial.matches) {
    const auto order = std::pair(match.score, match.tieBreak) <=> std::pair(mate->score, mate->tieBreak);
    if (std::is_gt(order)) ++rank.first;
    if (std::is_gteq(order)) ++rank.last;
  }
  return rank;
}

}  // namespace sparseye
