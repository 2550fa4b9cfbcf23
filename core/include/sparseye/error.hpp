#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sparseye {

enum class ErrorCode : std::uint8_t {
  InvalidArgument,
  UnreadableImage,  ///< The bytes are not an image that can be decoded.
  UnusableImage,    ///< The image decodes, but holds nothing to recognise.
  TooLarge,
  BadGallery,
  EmptyGallery,
  NotFound,
  DuplicatePhoto,
  SeveralFaces,
};

/// The code as front ends print it, such as "unreadable-image".
std::string_view name(ErrorCode code);

/// The only exception that the library throws for bad input. Its message is written for the end user.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

/// Unless `holds` and `value` is finite, throws "`option` is `value`, but must be `rule`".
void checkOption(bool holds, std::string_view option, double value, std::string_view rule);

}  // namespace sparseye
