#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

namespace sparseye {
namespace {

constexpr std::size_t kOffsetField = 10;
constexpr std::size_t kFileHeaderBytes = 14;
constexpr std::uint64_t kOs2Header = 12;
constexpr std::uint64_t kWindowsHeader = 40;
constexpr std::uint64_t kBitFields = 3;

/// The same picture with its pixels starting at `wanted`, where they started at `offset`.
std::string withPixelsAt(std::string_view file, std::uint64_t offset, std::uint64_t wanted) {
  std::string moved(slice(file, 0, std::min(offset, wanted)));
  moved.resize(static_cast<std::size_t>(wanted));
  for (std::size_t i = 0; i < 4; ++i) moved[kOffsetField + i] = static_cast<char>(wanted >> (8 * i));
  return moved.append(slice(file, offset));
}

}  // namespace

Image decodeBmp(std::string_view file) {
  const auto field = [&](std::size_t at, std::size_t width) { return littleEndian(slice(file, at, width)); };
  const std::uint64_t offset = field(kOffsetField, 4);
  const std::uint64_t header = field(kFileHeaderBytes, 4);
  const bool isOs2 = header == kOs2Header;
  const std::uint64_t bits = field(isOs2 ? 24 : 28, 2);
  const std::uint64_t compression = isOs2 ? 0 : field(30, 4);
  if (offset < kFileHeaderBytes + header || offset >= file.size()) throw unreadable("BMP", "is damaged or cut short");
  if (compression != 0 && compression != kBitFields) throw unsupported("compressed BMP");
  // A height below zero means that the top row comes first.
  const Size size = isOs2 ? checkDeclaredSize("BMP", field(18, 2), field(20, 2))
                          : checkDeclaredSize("BMP", field(18, 4), std::llabs(static_cast<std::int32_t>(field(22, 4))));
  if (file.size() - offset < size.area() * bits / 8) throw unreadable("BMP", "is cut short");

  // stb refuses a gap before true-colour pixels, and takes an OS/2 palette for four colours shorter than it is.
  const std::uint64_t masks = header == kWindowsHeader && compression == kBitFields ? 12 : 0;
  const std::uint64_t wanted = bits >= 16 ? kFileHeaderBytes + header + masks : offset + (isOs2 ? 12 : 0);
  return wanted == offset ? decodeWithStb(file, "BMP") : decodeWithStb(withPixelsAt(file, offset, wanted), "BMP");
}

}  // namespace sparseye
