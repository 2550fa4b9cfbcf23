// stb is compiled here alone, with static linkage, so that it cannot clash with a host program's own copy.
#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <new>

#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

namespace {

/// The most that stb may ask for at once. A small PNG could otherwise inflate to gigabytes.
thread_local std::size_t growthLimit = 0;

}  // namespace

// Zeroed, so that a file which leaves pixels out cannot show those of an earlier image.
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC(block, size) (static_cast<std::size_t>(size) <= growthLimit ? std::realloc(block, size) : nullptr)
#define STBI_FREE std::free
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#include <stb_image.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace sparseye {
namespace {

// stb pads some truncated files with black. Feeding it through callbacks shows when it reads past the end.
struct Source {
  ByteView rest;
  bool overrun = false;

  static int read(void* self, char* out, int size) {
    auto& source = *static_cast<Source*>(self);
    const std::size_t count = std::min(source.rest.size(), static_cast<std::size_t>(size));
    source.overrun |= count == 0 && size > 0;
    std::ranges::copy(source.rest.first(count), out);
    source.rest = source.rest.subspan(count);
    return static_cast<int>(count);
  }
  static void skip(void* self, int size) {
    auto& rest = static_cast<Source*>(self)->rest;
    rest = rest.subspan(std::min(rest.size(), static_cast<std::size_t>(size)));
  }
  static int atEnd(void* self) { return static_cast<int>(static_cast<Source*>(self)->rest.empty()); }
};

void append(void* bytes, void* data, int size) {
  auto& file = *static_cast<Bytes*>(bytes);
  const auto* first = static_cast<const std::uint8_t*>(data);
  file.insert(file.end(), first, first + size);
}

}  // namespace

Image decodeWithStb(std::string_view file, std::string_view format) {
  Source source{bytesOf(file)};
  Size size;
  int channels = 0;
  if (stbi_info_from_memory(source.rest.data(), static_cast<int>(file.size()), &size.width, &size.height, &channels) ==
      0) {
    throw unreadable(format, "is damaged, or of a rare kind; save it again as an ordinary JPEG or PNG");
  }
  checkDeclaredSize(format, std::llabs(size.width), std::llabs(size.height));  // BMP's may be negative.
  // Buffers grow by doubling, to hold the compressed data or eight bytes a pixel.
  const std::uint64_t needed = std::max<std::uint64_t>(file.size(), 9 * std::llabs(size.height) * size.width);
  growthLimit = static_cast<std::size_t>(std::min<std::uint64_t>(2 * needed + (1U << 20U), SIZE_MAX));

  const stbi_io_callbacks callbacks{Source::read, Source::skip, Source::atEnd};
  // The header does not reveal every transparent PNG, so ask for alpha wherever there can be some.
  const int wanted = format == "JPEG" ? 3 : 4;
  errno = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&callbacks, &source, &size.width, &size.height, &channels, wanted), stbi_image_free);
  if (!pixels && errno == ENOMEM) throw std::bad_alloc();  // stb's own reason does not always say so.
  if (source.overrun) throw unreadable(format, "is cut short");
  if (!pixels) throw unreadable(format, "cannot be decoded: " + std::string(stbi_failure_reason()));
  return imageFromPixels({pixels.get(), size.area() * static_cast<std::size_t>(wanted)}, size, wanted);
}

std::uint32_t crc32(std::string_view bytes) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): stb only reads them.
  return stbiw__crc32(const_cast<std::uint8_t*>(bytesOf(bytes).data()), static_cast<int>(bytes.size()));
}

Bytes encodePng(const Image& image) {
  Bytes file;
  if (stbi_write_png_to_func(append, &file, image.size.width, image.size.height, 3, image.rgb.data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return file;
}

Bytes encodeJpeg(const Image& image, int quality) {
  Bytes file;
  stbi_write_jpg_to_func(append, &file, image.size.width, image.size.height, 3, image.rgb.data(), quality);
  return file;
}

}  // namespace sparseye
