#include "sparseye/image/codec.hpp"

#include <algorithm>

#include "image/netpbm.hpp"
#include "image/orientation.hpp"
#include "image/stb.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

using namespace std::string_view_literals;

struct Format {
  std::string_view name;
  std::string_view signature;
  std::size_t offset = 0;
  bool readable = false;
};

// The formats that cannot be read are listed so that the error can name them.
constexpr auto kFormats = std::to_array<Format>({
    {"JPEG", "\xff\xd8\xff", 0, true},
    {"PNG", "\x89PNG", 0, true},
    {"BMP", "BM", 0, true},
    {"GIF", "GIF8", 0, true},
    {"AVIF", "ftypavi", 4},
    {"HEIC", "ftyphe", 4},
    {"HEIC", "ftypmif1", 4},
    {"WebP", "WEBP", 8},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
    {"PDF", "%PDF"},
    {"text PGM", "P2"},
    {"text PPM", "P3"},
});

}  // namespace

Image decodeImage(ByteView file) {
  if (file.empty()) throw Error(ErrorCode::UnreadableImage, "the file is empty");
  if (file.size() > kMaxImageFileBytes) {
    throw Error(ErrorCode::TooLarge,
                "the image file is over the limit of " + std::to_string(kMaxImageFileBytes >> 20U) + " MiB");
  }
  const std::string_view bytes(reinterpret_cast<const char*>(file.data()), file.size());
  if (bytes.starts_with("P5") || bytes.starts_with("P6")) return decodeNetpbm(bytes);

  const auto format = std::ranges::find_if(kFormats, [&](const Format& candidate) {
    return bytes.size() > candidate.offset && bytes.substr(candidate.offset).starts_with(candidate.signature);
  });
  if (format == kFormats.end()) {
    throw Error(ErrorCode::UnreadableImage, "the file is not a JPEG, PNG, BMP, GIF, PGM or PPM image");
  }
  if (!format->readable) {
    throw Error(ErrorCode::UnreadableImage,
                std::string(format->name) + " files cannot be read; save the picture as JPEG or PNG");
  }
  return turnUpright(decodeWithStb(file, format->name), readOrientation(bytes));
}

}  // namespace sparseye
