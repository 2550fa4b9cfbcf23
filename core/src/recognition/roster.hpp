#pragma once

#include "sparseye/recognition/classes.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye {

/// Ties a dictionary's atoms to records and people, and so turns numbers into the parts of an Identification.
class Roster {
 public:
  /// Atom i stands for record i. People are numbered in order of first appearance.
  explicit Roster(std::span<const Record* const> records);

  [[nodiscard]] const Classes& classes() const { return classes_; }
  [[nodiscard]] const std::vector<std::string>& people() const { return people_; }

  /// A channel's verdict on a code, not yet marked as retained.
  [[nodiscard]] ChannelVote vote(std::string channel, const Code& code, const Vector& residuals) const;
  /// All of a channel's details but its pictures.
  [[nodiscard]] ChannelDetails details(const CoderResult& code, const Vector& residuals) const;

  /// The `top` people by score, then by residual. `likeness` says how much each atom resembles the probe.
  [[nodiscard]] std::vector<Candidate> rank(const Vector& scores, const Vector& residuals, const Vector& likeness,
                                            int top) const;

 private:
  [[nodiscard]] std::vector<Coefficient> list(const Vector& coefficients) const;

  std::vector<RecordId> records_;
  std::vector<std::string> people_;
  Classes classes_;
};

template <class T>
std::vector<const T*> pointersTo(std::span<const T> items) {
  std::vector<const T*> pointers;
  for (const T& item : items) pointers.push_back(&item);
  return pointers;
}

}  // namespace sparseye
