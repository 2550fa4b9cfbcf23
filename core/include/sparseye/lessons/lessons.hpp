#pragma once

#include <span>

#include "sparseye/json.hpp"

/// The arithmetic of the page's lessons. web/src/lab/core/experiments.ts types each one's settings and answer.
namespace sparseye::lessons {

/// Every setting must be given. The same settings and images give the same answer, apart from measured times.
/// A picture in an answer is {width, height, data}, where `data` is binary RGBA.
Json runExperiment(std::string_view name, const Json& settings, std::span<const Image> images = {});

}  // namespace sparseye::lessons
