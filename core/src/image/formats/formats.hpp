#pragma once

#include <string_view>

#include "sparseye/error.hpp"
#include "sparseye/image/adapters.hpp"

/// One decoder a file. Each returns the picture upright, with transparent pixels laid over white.
namespace sparseye {

Image decodeJpeg(std::string_view file);
Image decodePng(std::string_view file);
Image decodeBmp(std::string_view file);
Image decodeNetpbm(std::string_view file);
Image decodeTiff(std::string_view file, const Adapters& adapters);
Image decodeWebp(std::string_view file, const Adapters& adapters);

// What they share.

/// Decodes JPEG, PNG, BMP or GIF as stored, without turning it.
Image decodeWithStb(std::string_view file, std::string_view format);

/// The CRC of a PNG chunk.
std::uint32_t crc32(std::string_view bytes);

/// 1 to 8. Missing or damaged metadata means 1, upright.
int orientationOfExif(std::string_view exif);
Image turnUpright(Image image, int orientation);

/// "the `format` file `fault`"
Error unreadable(std::string_view format, std::string_view fault);
/// For a sound file of a kind that has no decoder here.
Error unsupported(std::string_view kind, std::string_view remedy = "save the picture as an ordinary JPEG or PNG");

/// The size that a header gives, unless it is empty or past the limit.
Size checkDeclaredSize(std::string_view format, std::uint64_t width, std::uint64_t height);

/// Runs an adapter, and makes sure of what it returns.
Bytes pixelsFromAdapter(std::string_view format, Size size, const std::function<Bytes()>& decode);

}  // namespace sparseye
