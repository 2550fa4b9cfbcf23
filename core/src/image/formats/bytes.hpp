#pragma once

#include <algorithm>
#include <string_view>

#include "sparseye/image/codec.hpp"

namespace sparseye {

inline std::string_view textOf(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline ByteView bytesOf(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Reads past the end give nothing, so that a damaged file needs no checks of its own.
inline std::string_view slice(std::string_view bytes, std::uint64_t offset, std::uint64_t count = UINT64_MAX) {
  const auto within = [&](std::uint64_t n) {
    return static_cast<std::size_t>(std::min<std::uint64_t>(n, bytes.size()));
  };
  return bytes.substr(within(offset), within(count));
}

inline std::uint64_t bigEndian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (const char byte : bytes) value = value << 8U | static_cast<std::uint8_t>(byte);
  return value;
}

inline std::uint64_t littleEndian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) value = value << 8U | static_cast<std::uint8_t>(bytes[i]);
  return value;
}

}  // namespace sparseye
