#include "file_makers.hpp"
#include "fixtures.hpp"
#include "sparseye/recognition/limits.hpp"

namespace sparseye::testing {
namespace {

Bytes versionOne() { return readFile(SPARSEYE_ROOT "/native-tests/recognition/version-1.gallery"); }

// Replaces text by other text of the same length, and mends the checksum.
Bytes edited(Bytes file, std::string_view from, std::string_view to) {
  const auto place = std::ranges::search(file, from);
  EXPECT_FALSE(place.empty()) << from;
  std::ranges::copy(to, place.begin());
  return withGalleryChecksum(std::move(file));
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

TEST(GalleryFile, EitherSpellingOfAnAccentIsOnePerson) {
  const std::string joined = "Zo\u00eb";
  const std::string apart = "Zoe\u0308";
  Gallery gallery = Gallery::load(versionOne());
  gallery.rename("001", "Zo..");
  gallery.rename("002", "Zoe..");
  // As a version that did not compose accents may have stored them.
  gallery = Gallery::load(edited(edited(edited(gallery.save(), "Zo..", joined), "Zo..", joined), "Zoe..", apart));
  EXPECT_EQ(gallery.records().back().label, joined);
  EXPECT_EQ(gallery.remove(apart), 3U);
}

TEST(GalleryFile, ALabelThatComposingWouldMakeTooLongIsKept) {
  std::string label;
  while (label.size() + 3 <= Gallery::kMaxLabelBytes) label += "\u0958";  // NFC spells this letter as two.
  Gallery gallery = Gallery::load(versionOne());
  gallery.rename("002", label);
  EXPECT_EQ(Gallery::load(gallery.save()).remove(label), 1U);
}

TEST(GalleryFile, EnrolmentStopsAtTheLimit) {
  const auto dot = [](std::uint8_t level) { return imageFromPixels(Bytes{0, level, 255, 0}, {2, 2}, 1); };
  Gallery hundredth(PixelsPreset{.size = {2, 2}});
  hundredth.enroll("ada", dot(1));
  const Gallery one = hundredth;
  while (hundredth.records().size() < kMaxGalleryImages / 100) hundredth.join(one);
  Gallery gallery = hundredth;
  while (gallery.records().size() < kMaxGalleryImages) gallery.join(hundredth);

  EXPECT_ERROR(TooLarge, "limit is 100000", gallery.enroll("bob", dot(200)));
  gallery.removeRecord(1);
  EXPECT_TRUE(gallery.enroll("bob", dot(200)).added);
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
