// stb is compiled here alone, with static linkage, so that it cannot clash with a host program's own copy.
#include "image/stb.hpp"

#include <algorithm>
#include <memory>
#include <new>

#include "sparseye/error.hpp"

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

Image decodeWithStb(ByteView file, std::string_view format) {
  const auto unreadable = [&](const std::string& why) {
    return Error(ErrorCode::UnreadableImage, "the " + std::string(format) + " file " + why);
  };
  Size size;
  int channels = 0;
  if (stbi_info_from_memory(file.data(), static_cast<int>(file.size()), &size.width, &size.height, &channels) == 0) {
    throw unreadable("is damaged, or of a rare kind; save it again as an ordinary JPEG or PNG");
  }
  checkImageSize({size.width, std::abs(size.height)});  // A top-down BMP has a negative height.

  Source source{file};
  const stbi_io_callbacks callbacks{Source::read, Source::skip, Source::atEnd};
  // The header does not reveal every transparent PNG, so ask for alpha wherever there can be some.
  const int wanted = format == "JPEG" ? 3 : 4;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&callbacks, &source, &size.width, &size.height, &channels, wanted), stbi_image_free);
  if (source.overrun) throw unreadable("is cut short");
  if (!pixels) throw unreadable("cannot be decoded: " + std::string(stbi_failure_reason()));
  return imageFromPixels({pixels.get(), size.area() * static_cast<std::size_t>(wanted)}, size, wanted);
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
