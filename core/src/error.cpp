#include "sparseye/error.hpp"

#include <array>
#include <cmath>
#include <cstdio>

namespace sparseye {

std::string_view name(ErrorCode code) {
  constexpr std::array kNames{"invalid-argument", "unreadable-image", "unusable-image",  "too-large",    "bad-gallery",
                              "empty-gallery",    "not-found",        "duplicate-photo", "several-faces"};
  return kNames.at(static_cast<std::size_t>(code));
}

void checkOption(bool holds, std::string_view option, double value, std::string_view rule) {
  if (holds && std::isfinite(value)) return;
  std::array<char, 32> number{};
  static_cast<void>(std::snprintf(number.data(), number.size(), "%.10g", value));
  throw Error(ErrorCode::InvalidArgument,
              std::string(option) + " is " + number.data() + ", but must be " + std::string(rule));
}

}  // namespace sparseye
