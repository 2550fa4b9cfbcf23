#pragma once

#include <filesystem>

#include "sparseye/image/window.hpp"

namespace sparseye::learn {

/// One eye of one person, in grey, as a left eye.
struct Eye {
  std::array<Plane, 2> front;  ///< Neutral and smiling.
  std::array<Plane, 4> turned;
};

/// A grey picture of a face, and the window that runs from pupil to pupil.
struct Portrait {
  Plane gray;
  Window span;
};

/// One person's whole face. The set marks only the neutral photo, so the smiling one's span is a guess: the same place.
struct Sitting {
  Portrait neutral;
  Portrait smiling;
};

/// The numbers of the London set's people, but for those with a folder anywhere under `heldOut`.
std::vector<std::string> peopleToLearnFrom(const std::filesystem::path& london, const std::filesystem::path& heldOut);

Plane readGray(const std::filesystem::path& file);
std::vector<Eye> readEyes(const std::filesystem::path& london, const std::vector<std::string>& people);
std::vector<Sitting> readSittings(const std::filesystem::path& london, const std::vector<std::string>& people);

}  // namespace sparseye::learn
