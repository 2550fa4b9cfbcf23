#pragma once

#include <string>
#include <string_view>

namespace sparseye {

/// The label as a gallery keeps it: without the spaces around it, and with its accents composed (Unicode's NFC).
/// Throws if it is empty, too long, not UTF-8, or holds a control character.
std::string cleanLabel(std::string_view typed);

}  // namespace sparseye
