#include "image/netpbm.hpp"

#include <algorithm>
#include <charconv>

#include "sparseye/error.hpp"

namespace sparseye {
namespace {

int takeNumber(std::string_view& rest) {
  const auto skipTo = [&](std::size_t position) { rest.remove_prefix(std::min(position, rest.size())); };
  for (skipTo(rest.find_first_not_of(" \t\r\n")); rest.starts_with('#'); skipTo(rest.find_first_not_of(" \t\r\n"))) {
    skipTo(rest.find_first_of("\r\n"));
  }
  int value = 0;
  const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr;
  if (value < 1) throw Error(ErrorCode::UnreadableImage, "the PGM or PPM file has a damaged header");
  skipTo(static_cast<std::size_t>(end - rest.data()) + 1);
  return value;
}

}  // namespace

Image decodeNetpbm(std::string_view file) {
  const int channels = file.starts_with("P6") ? 3 : 1;
  file.remove_prefix(2);
  const Size size{takeNumber(file), takeNumber(file)};
  const int white = std::min(takeNumber(file), 0xffff);
  checkImageSize(size);

  const std::size_t samples = size.area() * static_cast<std::size_t>(channels);
  const bool wide = white > 255;
  if (file.size() < samples * (wide ? 2 : 1))
    throw Error(ErrorCode::UnreadableImage, "the PGM or PPM file is cut short");

  const auto byte = [&](std::size_t i) -> int { return static_cast<std::uint8_t>(file[i]); };
  std::vector<std::uint8_t> pixels(samples);
  for (std::size_t i = 0; i < samples; ++i) {
    const int value = std::min(white, wide ? byte(2 * i) * 256 + byte(2 * i + 1) : byte(i));
    pixels[i] = static_cast<std::uint8_t>((value * 255 + white / 2) / white);
  }
  return imageFromPixels(pixels, size, channels);
}

}  // namespace sparseye
