// Finds the orientation, and turns away what stb would misread or overrun its tables on.
#include <numeric>

#include "image/formats/bytes.hpp"
#include "image/formats/formats.hpp"

namespace sparseye {
namespace {

enum Marker : std::uint8_t {
  Baseline = 0xc0,
  Progressive = 0xc2,
  HuffmanTables = 0xc4,
  FirstArithmetic = 0xc9,
  LastFrame = 0xcf,
  FirstRestart = 0xd0,
  EndOfImage = 0xd9,
  Scan = 0xda,
  QuantisationTables = 0xdb,
  App1 = 0xe1,
  App14 = 0xee,
  Padding = 0xff,
};

/// Each scan is a pass over the whole picture. Encoders write about ten.
constexpr int kMaxScans = 100;

void checkHuffmanTables(std::string_view tables) {
  constexpr std::size_t kLengths = 16;
  while (!tables.empty()) {
    const ByteView counts = bytesOf(slice(tables, 1, kLengths));
    const std::size_t codes = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
    if (codes > 256 || tables.size() < 1 + kLengths + codes) throw unreadable("JPEG", "is damaged or cut short");
    tables.remove_prefix(1 + kLengths + codes);
  }
}

struct Survey {
  std::string_view exif;
  bool hasHuffmanTables = false;
  bool hasQuantisationTables = false;
  bool hasAdobeMarker = false;
  bool hasFourChannels = false;
  int scans = 0;

  void note(std::uint8_t marker, std::string_view contents) {
    if (marker == HuffmanTables) {
      checkHuffmanTables(contents);
      hasHuffmanTables = true;
    } else if (marker >= Baseline && marker <= LastFrame) {
      if (marker >= FirstArithmetic) throw unsupported("arithmetic-coded JPEG");
      if (marker > Progressive) throw unsupported("lossless JPEG");
      if (contents.starts_with('\x0c')) throw unsupported("12-bit JPEG");
      hasFourChannels = slice(contents, 5, 1) == "\x04";
    } else if (marker == Scan) {
      if (!hasHuffmanTables || !hasQuantisationTables) {
        throw unreadable("JPEG", "lacks its tables, as a video frame may; save it again as an ordinary JPEG or PNG");
      }
      if (++scans > kMaxScans) throw unreadable("JPEG", "has over " + std::to_string(kMaxScans) + " scans");
    }
    hasQuantisationTables |= marker == QuantisationTables;
    hasAdobeMarker |= marker == App14 && contents.starts_with("Adobe");
    if (marker == App1 && exif.empty() && contents.starts_with("Exif")) exif = contents;
  }
};

}  // namespace

Image decodeJpeg(std::string_view file) {
  Survey survey;
  for (std::string_view rest = file; (rest = slice(rest, rest.find('\xff'))).size() >= 2;) {
    const auto marker = static_cast<std::uint8_t>(rest[1]);
    if (marker == EndOfImage) break;
    rest.remove_prefix(1);
    if (marker < Baseline || marker == Padding || (marker >= FirstRestart && marker < EndOfImage)) continue;
    const std::string_view segment = slice(rest, 1, bigEndian(slice(rest, 1, 2)));
    survey.note(marker, slice(segment, 2));
    rest = slice(rest, 1 + segment.size());
  }
  if (survey.scans == 0) throw unreadable("JPEG", "is damaged or cut short");
  // Without the marker, nothing says whether 0 is no ink or full ink.
  if (survey.hasFourChannels && !survey.hasAdobeMarker) throw unsupported("unmarked CMYK JPEG");
  return turnUpright(decodeWithStb(file, "JPEG"), orientationOfExif(survey.exif));
}

}  // namespace sparseye
