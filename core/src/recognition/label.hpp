#pragma once

#include "sparseye/error.hpp"
#include "sparseye/recognition/label.hpp"  // IWYU pragma: export

namespace sparseye {

/// Unicode's NFC, of valid UTF-8. macOS spells folder names with their accents apart, and keyboards type them joined.
std::string composeAccents(const std::string& text);

Error nobodyCalled(std::string_view label);

}  // namespace sparseye
