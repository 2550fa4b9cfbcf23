#pragma once

#include <string>
#include <string_view>

namespace sparseye {

/// The label without the spaces around it. Throws if it is empty, too long, not UTF-8, or holds a control character.
std::string cleanLabel(std::string_view label);

}  // namespace sparseye
