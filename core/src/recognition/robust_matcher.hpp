#pragma once

#include "recognition/pipeline.hpp"

namespace sparseye {

/// Two readings with a cosine above this are one photo, or frames of one moment.
constexpr float kSameMoment = 0.8F;

std::unique_ptr<Matcher> fitRobust(std::span<const Record> records);

}  // namespace sparseye
