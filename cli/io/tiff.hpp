#pragma once

#include "io/files.hpp"

namespace sparseye::cli {

bool isTiff(ByteView file);

/// The file's first image, upright, with transparent pixels laid over white.
Image readTiff(const Path& path);

}  // namespace sparseye::cli
