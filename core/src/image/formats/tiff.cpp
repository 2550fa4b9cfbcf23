#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"
#include "image/formats/tiff_tags.hpp"

namespace sparseye {
namespace {

using enum TiffTags::Tag;

// Values of tags.
constexpr std::uint64_t kThumbnail = 1;
constexpr std::uint64_t kRgb = 2;
constexpr std::uint64_t kPlanar = 2;
constexpr std::uint64_t kPremultipliedAlpha = 1;
constexpr std::uint64_t kStraightAlpha = 2;
constexpr std::uint64_t kSigned = 2;
constexpr std::uint64_t kFloatingPoint = 3;

/// Most cameras' RAW files are TIFF, with only a small preview for a first image.
bool isCameraRaw(const TiffTags& tags) {
  return tags[DngVersion] || (tags[SubfileType] == kThumbnail && tags[SubImages]);
}

enum class Alpha : std::uint8_t { None, Premultiplied, Straight };

/// What the fourth byte of libtiff's pixels will mean.
Alpha alphaOf(const TiffTags& tags) {
  const std::uint64_t extra = tags[ExtraSamples].value_or(0);
  // libtiff takes any fourth channel for alpha, though it may be a mask that an editor saved.
  if (extra != kStraightAlpha && extra != kPremultipliedAlpha) return Alpha::None;
  // It multiplies colours by their alpha. Interleaved greys it leaves as they are, and from the rest it drops the
  // alpha.
  const bool isGrey = tags[Photometric] < kRgb;
  if (tags[Photometric] == kRgb || (isGrey && tags[PlanarConfiguration] == kPlanar)) return Alpha::Premultiplied;
  if (!isGrey || tags[BitsPerSample] != 8) throw unsupported("transparent palette, CMYK or 16-bit grey TIFF");
  return extra == kStraightAlpha ? Alpha::Straight : Alpha::Premultiplied;
}

Image overWhite(const Bytes& rgba, Size size, Alpha alpha) {
  if (alpha == Alpha::Straight) return imageFromPixels(rgba, size, 4);
  Image image{size, Bytes(3 * size.area())};
  for (std::size_t i = 0; i < size.area(); ++i) {
    const int white = alpha == Alpha::Premultiplied ? 255 - rgba[4 * i + 3] : 0;
    for (std::size_t c = 0; c < 3; ++c) {
      image.rgb[3 * i + c] = static_cast<std::uint8_t>(std::min(rgba[4 * i + c] + white, 255));
    }
  }
  return image;
}

}  // namespace

Image decodeTiff(std::string_view file, const Adapters& adapters) {
  const TiffTags tags(file);
  if (isCameraRaw(tags)) throw unsupported("camera RAW");
  if (!adapters.tiff) throw unsupported("TIFF");
  if (tags[SampleFormat] == kSigned || tags[SampleFormat] == kFloatingPoint) {
    throw unsupported("signed or floating-point TIFF");
  }
  const Size size = checkDeclaredSize("TIFF", tags[Width].value_or(0), tags[Height].value_or(0));
  checkDeclaredSize("TIFF", tags[TileWidth].value_or(1), tags[TileHeight].value_or(1));
  const Alpha alpha = alphaOf(tags);
  const int orientation = orientationOfExif(file);

  // libtiff can flip but not turn. Asked for the file's own orientation, it gives the pixels as they are stored.
  const Bytes rgba = pixelsFromAdapter("TIFF", size, [&] { return adapters.tiff(bytesOf(file), size, orientation); });
  return turnUpright(overWhite(rgba, size, alpha), orientation);
}

}  // namespace sparseye
