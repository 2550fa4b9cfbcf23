#include "io/text.hpp"

#include <algorithm>

#include "sparseye/error.hpp"
#include "sparseye/recognition/label.hpp"

namespace sparseye::cli {

std::string lowerCase(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return text;
}

std::string printable(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string shown;
  for (const unsigned char byte : text) {
    const bool isC1 = byte >= 0x80 && byte < 0xa0 && shown.ends_with('\xc2');  // U+0080 to U+009F take two bytes.
    if (isC1) shown.pop_back();
    if (isC1 || byte < 0x20 || byte == 0x7f) {
      shown += {'\\', 'x', kDigits[byte / 16], kDigits[byte % 16]};
    } else {
      shown += static_cast<char>(byte);
    }
  }
  return shown;
}

std::string asKept(const std::string& label) {
  try {
    return cleanLabel(label);
  } catch (const Error&) {
    return label;
  }
}

}  // namespace sparseye::cli
