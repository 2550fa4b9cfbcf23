// PGM and PPM. stb ignores their maximum value and swaps 16-bit samples, without an error.
#include <charconv>

#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

namespace sparseye {
namespace {

constexpr std::string_view kFormat = "PGM or PPM";
constexpr std::string_view kSpace = " \t\r\n\v\f";

std::uint32_t takeNumber(std::string_view& rest) {
  while ((rest = slice(rest, rest.find_first_not_of(kSpace))).starts_with('#')) {
    rest = slice(rest, rest.find_first_of("\r\n"));
  }
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
  if (error != std::errc{}) throw unreadable(kFormat, rest.empty() ? "is cut short" : "is damaged");
  rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
  return value;
}

}  // namespace

Image decodeNetpbm(std::string_view file) {
  const int channels = file[1] == '3' || file[1] == '6' ? 3 : 1;
  const bool isText = file[1] < '5';
  file.remove_prefix(2);
  const std::uint32_t width = takeNumber(file);
  const Size size = checkDeclaredSize(kFormat, width, takeNumber(file));
  const std::uint32_t white = takeNumber(file);
  if (white < 1 || white > UINT16_MAX) throw unreadable(kFormat, "has a damaged header");

  const std::size_t samples = size.area() * static_cast<std::size_t>(channels);
  const std::size_t sampleBytes = white > UINT8_MAX && !isText ? 2 : 1;
  // One space ends the header, but programs on Windows write a line end of two.
  file = slice(file, file.starts_with("\r\n") && file.size() == 2 + samples * sampleBytes ? 2 : 1);
  if (file.size() < samples * sampleBytes) throw unreadable(kFormat, "is cut short");

  Bytes pixels(samples);
  for (std::size_t i = 0; i < samples; ++i) {
    const auto value =
        isText ? takeNumber(file) : static_cast<std::uint32_t>(bigEndian({&file[i * sampleBytes], sampleBytes}));
    pixels[i] = static_cast<std::uint8_t>((std::min(value, white) * 255 + white / 2) / white);
  }
  return imageFromPixels(pixels, size, channels);
}

}  // namespace sparseye
