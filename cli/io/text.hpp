#pragma once

#include <string>
#include <string_view>

namespace sparseye::cli {

/// ASCII only: for extensions and column names.
std::string lowerCase(std::string text);

/// With control characters spelled out, as in \x1b, so that a file name or a label cannot steer a terminal or fake a
/// line.
std::string printable(std::string_view text);

/// The label as a gallery would keep it, for comparing. One that it would refuse comes back as it is.
std::string asKept(const std::string& label);

}  // namespace sparseye::cli
