#include "file_makers.hpp"
#include "fixtures.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::testing {
namespace {

using namespace std::string_view_literals;

TEST(Codec, PngRoundTripsExactly) {
  const Image image = samples("probes").front().image;
  EXPECT_EQ(decodeImage(encodePng(image)).rgb, image.rgb);
}

TEST(Codec, AppliesAllEightOrientationsInEitherByteOrder) {
  const Image image = samples("probes").front().image;
  const Plane stored = toGray(decodeImage(encodeJpeg(image, 100)));
  const Plane swapped = stored.transpose();
  const std::array<Plane, 8> upright{
      stored,  stored.rowwise().reverse(),  stored.reverse(),  stored.colwise().reverse(),
      swapped, swapped.rowwise().reverse(), swapped.reverse(), swapped.colwise().reverse()};
  for (std::uint8_t orientation = 1; orientation <= 8; ++orientation) {
    for (const bool bigEndian : {false, true}) {
      const Plane decoded = toGray(decodeImage(jpegWithExif(image, exifWith(orientation, bigEndian))));
      ASSERT_EQ(sizeOf(decoded), sizeOf(upright[orientation - 1]));
      EXPECT_TRUE(decoded.isApprox(upright[orientation - 1])) << int{orientation};
    }
  }
}

TEST(Codec, ReadsTheOrientationOfAPng) {
  Bytes chunk = toBytes(
      "\0\0\0\x1a"
      "eXIf"sv);
  const Bytes exif = exifWith(6, true);
  chunk.insert(chunk.end(), exif.begin(), exif.end());
  chunk.resize(chunk.size() + 4);
  Bytes file = encodePng(flatImage({4, 2}, 9));
  file.insert(file.begin() + 33, chunk.begin(), chunk.end());
  EXPECT_EQ(decodeImage(file).size, (Size{2, 4}));
}

TEST(Codec, DamagedExifLeavesThePixelsReadable) {
  const Image image = flatImage({8, 4}, 100);
  const Bytes exif = exifWith(6, true);
  for (std::size_t i = 0; i < exif.size(); ++i) {
    Bytes altered = exif;
    altered[i] = 0xff;
    EXPECT_EQ(decodeImage(jpegWithExif(image, altered)).size.area(), 32U);
    altered.resize(i);
    EXPECT_EQ(decodeImage(jpegWithExif(image, altered)).size.area(), 32U);
  }
}

TEST(Codec, CameraFilesInEveryOrientationAgree) {
  const auto folder = dataPath("formats/exif-orientation");
  if (folder.empty()) GTEST_SKIP() << "SPARSEYE_DATA is not set";
  const auto small = [&](int i) {
    return toGray(resample(decodeImage(readFile(folder / ("Landscape_" + std::to_string(i) + ".jpg"))), {30, 20}));
  };
  const Plane upright = small(1);
  for (int i = 0; i <= 8; ++i) EXPECT_LT((small(i) - upright).abs().mean(), 0.01) << i;
}

TEST(Codec, ScalesNetpbmByItsMaximumValue) {
  EXPECT_EQ(decodeImage(toBytes("P5 # note\n2 1\n15\n\x0f\x03"sv)).rgb, (Bytes{255, 255, 255, 51, 51, 51}));
  EXPECT_EQ(decodeImage(toBytes("P6 1 1 65535\n\xff\0\0\xff\x80\0"sv)).rgb, (Bytes{254, 1, 128}));
}

TEST(Codec, LaysTransparencyOverWhite) {
  EXPECT_EQ(imageFromPixels(Bytes{0, 0, 0, 0, 10, 20, 30, 255}, {2, 1}, 4).rgb, (Bytes{255, 255, 255, 10, 20, 30}));
  EXPECT_EQ(imageFromPixels(Bytes{0, 51}, {1, 1}, 2).rgb, (Bytes{204, 204, 204}));
}

TEST(Codec, NamesTheCauseOfARefusal) {
  EXPECT_ERROR(UnreadableImage, "empty", decodeImage({}));
  EXPECT_ERROR(UnreadableImage, "not a JPEG", decodeImage(toBytes("path,label")));
  EXPECT_ERROR(UnreadableImage, "HEIC",
               decodeImage(toBytes("\0\0\0\x18"
                                   "ftypheic"sv)));
  EXPECT_ERROR(UnreadableImage, "cut short", decodeImage(toBytes("P5 9 9 255\nabc")));
  EXPECT_ERROR(TooLarge, "megapixels", decodeImage(toBytes("P5 70000 70000 255\n")));
  EXPECT_ERROR(InvalidArgument, "number of bytes", imageFromPixels(Bytes(5), {2, 1}, 4));

  const Image image = samples("probes").front().image;
  for (Bytes file : {encodePng(image), encodeJpeg(image, 90)}) {
    file.resize(file.size() / 2);
    EXPECT_ERROR(UnreadableImage, "file", decodeImage(file));
  }
}

}  // namespace
}  // namespace sparseye::testing
