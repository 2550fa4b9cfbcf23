#pragma once

#include <string>
#include <string_view>

#include "sparseye/error.hpp"

namespace sparseye {

/// The label without the spaces around it. Throws if it is empty, too long, not UTF-8, or holds a control character.
std::string cleanLabel(std::string_view typed);

Error nobodyCalled(std::string_view label);

}  // namespace sparseye
