#pragma once

#include <filesystem>

#include "sparseye/image/image.hpp"

namespace sparseye::learn {

/// One eye of one person, in grey, as a left eye.
struct Eye {
  std::array<Plane, 2> front;  ///< Neutral and smiling.
  std::array<Plane, 4> turned;
};

/// The numbers of the London set's people, but for those with a folder anywhere under `heldOut`.
std::vector<std::string> peopleToLearnFrom(const std::filesystem::path& london, const std::filesystem::path& heldOut);

Plane readGray(const std::filesystem::path& file);
std::vector<Eye> readEyes(const std::filesystem::path& london, const std::vector<std::string>& people);

}  // namespace sparseye::learn
