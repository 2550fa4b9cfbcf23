#include <cstring>

#include "fixtures.hpp"

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1  // GCC cannot force inlining at -Og.
#include <xxhash.h>

namespace sparseye::testing {
namespace {

Bytes versionOne() { return readFile(SPARSEYE_ROOT "/native-tests/recognition/version-1.gallery"); }

// Replaces text by other text of the same length, and mends the checksum.
Bytes edited(Bytes file, std::string_view from, std::string_view to) {
  const auto place = std::ranges::search(file, from);
  EXPECT_FALSE(place.empty()) << from;
  std::ranges::copy(to, place.begin());
  const std::uint64_t checksum = XXH3_64bits(file.data(), file.size() - sizeof checksum);
  std::memcpy(&file[file.size() - sizeof checksum], &checksum, sizeof checksum);
  return file;
}

TEST(GalleryFile, VersionOneOpensWholeWithOrWithoutItsCache) {
  const std::vector<LabelledImage> probes = samples("probes");
  for (const Bytes& file : {versionOne(), edited(versionOne(), R"("pipeline":1)", R"("pipeline":0)")}) {
    Gallery gallery = Gallery::load(file);
    ASSERT_EQ(gallery.records().size(), 3U);
    EXPECT_EQ(gallery.records()[1].photo, 1U);
    EXPECT_EQ(gallery.records()[2].id, 4U);
    EXPECT_EQ(gallery.identify(probes[0].image).label, "001");
    EXPECT_EQ(gallery.identify(probes[1].image).label, "002");
    EXPECT_FALSE(gallery.identify(probes[2].image).label);
    EXPECT_EQ(gallery.enroll("003", probes[2].image).record, 5U);
  }
}

TEST(GalleryFile, ARemovedPersonLeavesNoTrace) {
  const Bytes file = versionOne();
  EXPECT_TRUE(std::ranges::search(file, std::string_view("gone")).empty());
  Gallery gallery = Gallery::load(file);
  const Bytes crop = gallery.records()[2].eye.crop;
  gallery.remove("002");
  const Bytes saved = gallery.save();
  EXPECT_TRUE(std::ranges::search(saved, crop).empty());
  EXPECT_TRUE(std::ranges::search(saved, std::string_view("\"002\"")).empty());
}

TEST(GalleryFile, AWrongHeaderIsRefusedEvenUnderARightChecksum) {
  EXPECT_ERROR(BadGallery, "damaged", Gallery::load(edited(versionOne(), R"("records":[)", R"("records":{)")));
  EXPECT_ERROR(BadGallery, "framing", Gallery::load(edited(versionOne(), R"("side":"left")", R"("side":"rear")")));
  EXPECT_ERROR(BadGallery, "preset", Gallery::load(edited(versionOne(), R"("robust")", R"("modest")")));
}

TEST(GalleryFile, ADamagedOrNewerFileIsRefused) {
  const Bytes file = versionOne();
  for (std::size_t i = 0; i < file.size(); i += i < 600 ? 1 : 97) {
    Bytes altered = file;
    altered[i] ^= 0x10U;
    EXPECT_ERROR(BadGallery, "gallery", Gallery::load(altered));
    EXPECT_ERROR(BadGallery, "gallery", Gallery::load(ByteView(file).first(i)));
  }
  Bytes newer = file;
  newer[8] = 2;
  EXPECT_ERROR(BadGallery, "update Sparseye", Gallery::load(newer));
}

}  // namespace
}  // namespace sparseye::testing
