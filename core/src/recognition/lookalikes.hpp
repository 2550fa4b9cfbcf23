#pragma once

#include "recognition/robust_features.hpp"

namespace sparseye {

struct Resemblance {
  const Record* record;
  bool samePhoto;  ///< Otherwise it only looks like the same person.
};

/// Finds what a new `robust` eye resembles. A sketch of each record rules out nearly all of them, so that enrolment
/// does not read the whole gallery again for each photo.
class Lookalikes {
 public:
  /// Another person's record that these features resemble, or else one of `label`'s that they repeat.
  std::optional<Resemblance> closest(const Features& features, std::span<const Record> records, std::string_view label);

 private:
  void keepUpWith(std::span<const Record> records);

  std::vector<RecordId> ids_;
  std::vector<Quantised> sketches_;
};

}  // namespace sparseye
