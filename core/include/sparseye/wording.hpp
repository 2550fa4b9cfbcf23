#pragma once

#include <string>

namespace sparseye {

/// "1 image", "2 images".
inline std::string counted(std::size_t count, const std::string& singular, const std::string& plural = "") {
  if (count == 1) return "1 " + singular;
  return std::to_string(count) + " " + (plural.empty() ? singular + "s" : plural);
}

}  // namespace sparseye
