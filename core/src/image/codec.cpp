#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

namespace sparseye {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view format;
  std::string_view bytes;
  std::size_t offset = 0;
};

// The first match counts. Formats that cannot be read are listed so that the error can name them.
constexpr auto kSignatures = std::to_array<Signature>({
    {"JPEG", "\xff\xd8\xff"},
    {"PNG", "\x89PNG"},
    {"BMP", "BM"},
    {"GIF", "GIF8"},
    {"Netpbm", "P2"},
    {"Netpbm", "P3"},
    {"Netpbm", "P5"},
    {"Netpbm", "P6"},
    {"WebP", "WEBP", 8},
    {"camera RAW", "II*\0\x10\0\0\0CR"sv},
    {"camera RAW", "IIR"},
    {"camera RAW", "IIU"},
    {"camera RAW", "FUJIFILM"},
    {"camera RAW", "ftypcrx", 4},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
    {"TIFF", "II+\0"sv},
    {"TIFF", "MM\0+"sv},
    {"AVIF", "ftypavi", 4},
    {"HEIC", "ftyphe", 4},
    {"HEIC", "ftypmif1", 4},
    {"HEIC", "ftypmsf1", 4},
    {"video", "ftyp", 4},
    {"JPEG XL", "\xff\x0a"},
    {"JPEG XL", "JXL ", 4},
    {"JPEG 2000", "jP  ", 4},
    {"JPEG 2000", "\xff\x4f\xff\x51"},
    {"PBM", "P1"},
    {"PBM", "P4"},
    {"Photoshop", "8BPS"},
    {"PDF", "%PDF"},
});

std::string_view formatOf(std::string_view file) {
  for (const auto& [format, bytes, offset] : kSignatures) {
    if (slice(file, offset).starts_with(bytes)) return format;
  }
  return slice(file, 0, 1024).find("<svg") == std::string_view::npos ? "" : "SVG";
}

}  // namespace

Image decodeImage(ByteView file, const Adapters& adapters) {
  if (file.empty()) throw Error(ErrorCode::UnreadableImage, "the file is empty");
  if (file.size() > kMaxImageFileBytes) {
    throw Error(ErrorCode::TooLarge,
                "the image file is over the limit of " + std::to_string(kMaxImageFileBytes >> 20U) + " MiB");
  }
  const std::string_view bytes = textOf(file);
  const std::string_view format = formatOf(bytes);
  if (format == "JPEG") return decodeJpeg(bytes);
  if (format == "PNG") return decodePng(bytes);
  if (format == "BMP") return decodeBmp(bytes);
  if (format == "GIF") return decodeWithStb(bytes, format);
  if (format == "Netpbm") return decodeNetpbm(bytes);
  if (format == "TIFF") return decodeTiff(bytes, adapters);
  if (format == "WebP") return decodeWebp(bytes, adapters);
  if (!format.empty()) throw unsupported(format);
  throw Error(ErrorCode::UnreadableImage, "the file is not a JPEG, PNG, BMP, GIF, PGM, PPM, TIFF or WebP image");
}

Image decodeImage(ByteView file) { return decodeImage(file, {}); }

}  // namespace sparseye
