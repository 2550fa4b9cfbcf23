#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace sparseye {

/// The score of a comparison that could not be made. No threshold accepts it.
constexpr double kNoScore = -std::numeric_limits<double>::infinity();

/// A probe's score for one enrolled person.
struct Match {
  std::uint32_t person = 0;
  std::uint32_t image = 0;  ///< That person's image that is most like the probe.
  double score = kNoScore;  ///< Higher is better.
  double tieBreak = 0;      ///< Orders equal scores, higher first. Where this ties too, the order counts as chance.
};

/// What any recogniser made of one probe. People and images are numbered from 0.
struct Trial {
  std::uint32_t fold = 0;
  std::uint32_t image = 0;
  std::uint32_t person = 0;  ///< Who it really is.
  /// Best first, one for each person who was to be enrolled. If the probe was refused, all have kNoScore.
  std::vector<Match> matches;
  std::optional<std::uint32_t> named;  ///< The answer at the recogniser's own threshold; none for "unknown".
  double threshold = 0;                ///< kNoScore for a recogniser that always names somebody.
  /// The SCI of the channels that voted for the best match, over the number of channels; or a comparison recogniser's
  /// confidence.
  std::optional<double> sci;

  /// The match with the right person, or null for a stranger.
  [[nodiscard]] const Match* mate() const;
  [[nodiscard]] bool refused() const { return matches.empty() || matches.front().score == kNoScore; }
};

/// The ranks, from 1, that the right person shares with those who tie with them.
struct Rank {
  std::size_t first = 0;
  std::size_t last = 0;

  /// The chance of being among the best `count` when ties are broken at random.
  [[nodiscard]] double within(std::size_t count) const;
};

/// None when the right person has no score.
std::optional<Rank> rankOf(const Trial& trial);

}  // namespace sparseye
