#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sparseye {

/// The tags of a TIFF file's first image. EXIF has the same layout.
class TiffTags {
 public:
  enum Tag : std::uint16_t {
    SubfileType = 254,
    Width = 256,
    Height = 257,
    BitsPerSample = 258,
    Photometric = 262,
    Orientation = 274,
    PlanarConfiguration = 284,
    TileWidth = 322,
    TileHeight = 323,
    SubImages = 330,
    ExtraSamples = 338,
    SampleFormat = 339,
    DngVersion = 50706,
  };

  explicit TiffTags(std::string_view file);

  /// The tag's first value, if it has one.
  [[nodiscard]] std::optional<std::uint64_t> operator[](Tag tag) const;

 private:
  [[nodiscard]] std::uint64_t read(std::string_view bytes, std::uint64_t offset, std::size_t width) const;

  std::string_view file_;
  std::size_t offsetWidth_;  ///< 8 in BigTIFF, and otherwise 4.
  std::string_view entries_;
};

}  // namespace sparseye
