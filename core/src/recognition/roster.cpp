#include "recognition/roster.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace sparseye {

Roster::Roster(std::span<const Record* const> records) {
  std::unordered_map<std::string_view, Index> numbers;
  for (const Record* record : records) {
    const auto [entry, isNew] = numbers.try_emplace(record->label, std::ssize(people_));
    if (isNew) people_.push_back(record->label);
    classes_.ofAtom.push_back(entry->second);
    records_.push_back(record->id);
  }
  classes_.count = std::ssize(people_);
}

ChannelVote Roster::vote(std::string channel, const Code& code, const Vector& residuals) const {
  ChannelVote vote{.channel = std::move(channel),
                   .sci = sparsityConcentration(code.coefficients, classes_),
                   .summary = code.summary};
  if (!code.coefficients.isZero(0)) vote.label = people_[std::ranges::min_element(residuals) - residuals.begin()];
  return vote;
}

ChannelDetails Roster::details(const CoderResult& code, const Vector& residuals) const {
  ChannelDetails details{.coefficients = list(code.coefficients), .residuals = {residuals.begin(), residuals.end()}};
  if (const auto& first = code.firstStage) {
    details.twoStage = {list(first->code.coefficients), first->basisNonZeros, first->basisMeanDiagonal};
  }
  return details;
}

std::vector<Candidate> Roster::rank(const Vector& scores, const Vector& residuals, const Vector& likeness,
                                    int top) const {
  std::vector<Index> nearest(people_.size(), -1);
  for (Index atom = 0; atom < likeness.size(); ++atom) {
    Index& best = nearest[classes_.ofAtom[atom]];
    if (best < 0 || likeness[atom] > likeness[best]) best = atom;
  }
  std::vector<Index> order(people_.size());
  std::iota(order.begin(), order.end(), 0);
  const auto end = top > 0 && top < classes_.count ? order.begin() + top : order.end();
  std::ranges::partial_sort(order, end, {}, [&](Index person) {
    return std::tuple(-scores[person], residuals[person], -likeness[nearest[person]], person);
  });
  std::vector<Candidate> candidates;
  for (const Index person : std::span(order.begin(), end)) {
    candidates.push_back({people_[person], scores[person], residuals[person], records_[nearest[person]]});
  }
  return candidates;
}

std::vector<Coefficient> Roster::list(const Vector& coefficients) const {
  std::vector<Coefficient> entries;
  for (const Index atom : supportOf(coefficients)) {
    entries.push_back({records_[atom], people_[classes_.ofAtom[atom]], coefficients[atom]});
  }
  std::ranges::sort(entries, {},
                    [](const Coefficient& entry) { return std::pair(-std::abs(entry.weight), entry.record); });
  return entries;
}

}  // namespace sparseye
