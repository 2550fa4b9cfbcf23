#include <set>

#include "fuzz/mutator.hpp"
#include "image/formats/bytes.hpp"
#include "sparseye/image/adapters.hpp"

namespace sparseye::testing {
namespace {

using namespace std::string_view_literals;

Bytes file(std::string_view head, std::size_t padding = 0) {
  Bytes bytes(head.begin(), head.end());
  for (std::size_t i = 0; i < padding; ++i) bytes.push_back(static_cast<std::uint8_t>(37 * i));
  return bytes;
}

Image noise() { return {{24, 16}, file("", std::size_t{24} * 16 * 3)}; }

/// The files given, and the small ones in these folders of the public samples, where those are at hand.
std::vector<Bytes> seeds(std::vector<Bytes> files, std::initializer_list<std::string> folders) {
  for (const std::string& name : folders) {
    std::error_code absent;
    const std::set<std::filesystem::path> paths(
        std::filesystem::directory_iterator(dataPath("formats/" + name), absent), {});
    for (const auto& path : paths) {
      if (std::filesystem::file_size(path) < 25'000) files.push_back(readFile(path));
    }
  }
  return files;
}

/// Blank stand-ins for libtiff and libwebp leave only our own parsing to test.
void decode(const Bytes& bytes) {
  const Adapters blank{[](ByteView, Size size, int) { return Bytes(4 * size.area()); },
                       [](ByteView) { return Bytes(std::size_t{4} * 3 * 2); }};
  const Image image = decodeImage(bytes, blank);
  EXPECT_EQ(image.rgb.size(), 3 * image.size.area());
}

void fuzzImages(const std::vector<Bytes>& files) {
  fuzz(1000, [&](Mutator& mutator) { decode(mutator.damage(mutator.oneOf(files))); });
}

TEST(Fuzz, JpegAndExif) {
  fuzzImages(seeds({jpegWithExif(noise(), exifWith(6, true)), jpegWithExif(noise(), exifWith(5, false))}, {}));
  fuzzImages(seeds({encodeJpeg(noise(), 50)}, {"jpeg"}));
}

TEST(Fuzz, Png) {
  const std::vector<Bytes> files = seeds({encodePng(noise())}, {"pngsuite"});
  fuzz(1000, [&](Mutator& mutator) { decode(withPngChecksums(mutator.damage(mutator.oneOf(files)))); });
}

TEST(Fuzz, Bmp) {
  const auto header = "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x04\0\0\0\x02\0\0\0\x01\0\x18\0\0\0\0\0"sv;
  fuzzImages(seeds({file(header, 20 + 24)}, {"bmpsuite-g"}));
}

TEST(Fuzz, Gif) {
  fuzzImages({file(
      "GIF89a\x02\0\x02\0\x80\0\0\0\0\0\xff\xff\xff!\xf9\x04\x01\0\0\0\0,\0\0\0\0\x02\0\x02\0\0\x02\x03\x44\x02\x05\0;"sv)});
}

TEST(Fuzz, Netpbm) {
  fuzzImages({file("P5 # note\n4 3\n15\n", 12), file("P6 2 2 65535\n", 24), file("P2 2 2 9\n1 2\n3 4"),
              file("P3\n1 1 300 # note\n0 150 300\n")});
}

TEST(Fuzz, TiffAndWebp) {
  const auto tiff = "II*\0\x08\0\0\0\x02\0\0\x01\x03\0\x01\0\0\0\x03\0\0\0\x01\x01\x03\0\x01\0\0\0\x02\0\0\0"sv;
  const auto webp = "RIFF\0\0\0\0WEBPVP8L\x06\0\0\0\x2f\x02\x40\0\0\0EXIF\x1a\0\0\0"sv;
  fuzzImages(seeds({file(tiff), file(std::string(webp).append(textOf(exifWith(8, false))))}, {"tiff"}));
}

}  // namespace
}  // namespace sparseye::testing
