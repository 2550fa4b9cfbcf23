#pragma once

#include "io/sources.hpp"
#include "sparseye/json.hpp"

namespace sparseye::cli {

struct Probes {
  std::vector<Probe> usable;
  std::vector<std::string> paths;  ///< Of the usable ones.
  Json errors = Json::array();     ///< {path, error} for each of the others.
};

/// Describes the images, and reports on standard error each one that cannot be used.
Probes describeAll(const Gallery& gallery, const std::vector<ImageFile>& images, std::size_t threads);

}  // namespace sparseye::cli
