// The checksum is mended after each change, so that the damage reaches the header, the crops and the features.
#include <cstring>
#include <set>

#include "fuzz/mutator.hpp"
#include "sparseye/json.hpp"

namespace sparseye::testing {
namespace {

constexpr std::ptrdiff_t kLengthOffset = 12;
constexpr std::ptrdiff_t kHeaderOffset = 16;

struct Parts {
  Bytes start;
  Bytes header;
  Bytes records;  ///< With room for the checksum.

  explicit Parts(const Bytes& file) : start(file.begin(), file.begin() + kHeaderOffset) {
    std::uint32_t length = 0;
    std::memcpy(&length, &file[kLengthOffset], sizeof length);
    header.assign(file.begin() + kHeaderOffset, file.begin() + kHeaderOffset + length);
    records.assign(file.begin() + kHeaderOffset + length, file.end());
  }

  [[nodiscard]] Bytes join() const {
    Bytes file = start;
    const auto length = static_cast<std::uint32_t>(header.size());
    std::memcpy(&file[kLengthOffset], &length, sizeof length);
    for (const Bytes* part : {&header, &records}) file.insert(file.end(), part->begin(), part->end());
    return withGalleryChecksum(std::move(file));
  }
};

/// Gives one field, or the object or array that holds it, another value.
Bytes withOddField(const Bytes& text, Mutator& mutator) {
  static const Json odd = Json::parse(R"([null, true, -1, 0, 1, 2, 3, 0.5, 1e-30, 255, 4294967295, 4294967296,
      18446744073709551615, 1e300, -1e300, "", "left", "right", "unknown", "paper", "001", [], {}, [[]]])");
  Json header = Json::parse(text);
  const Json fields = header.flatten();
  const Json::json_pointer place(
      std::next(fields.begin(), static_cast<std::ptrdiff_t>(mutator.below(fields.size()))).key());
  header[mutator.below(8) == 0 ? place.parent_pointer() : place] = mutator.oneOf(odd);
  const std::string changed = header.dump();
  return {changed.begin(), changed.end()};
}

/// Overwrites a part of one record's features, which end where the next crop starts.
void damageFeatures(Bytes& records, const Gallery& gallery, Mutator& mutator) {
  const Features& features = mutator.oneOf(gallery.records()).eye.features;
  const auto place = std::ranges::search(records, features);
  const auto count = static_cast<std::ptrdiff_t>(mutator.oneOf(std::array<std::size_t, 3>{1, 4, features.size()}));
  const auto gap = static_cast<std::ptrdiff_t>(mutator.below(2) * mutator.below(features.size() - count + 1));
  std::fill_n(place.end() - gap - count, count, mutator.oneOf(std::array<std::uint8_t, 5>{0, 0x7e, 0x7f, 0x80, 0xff}));
}

void fuzzGallery(const Preset& preset) {
  std::vector<LabelledImage> images = samples("probes");
  const Image stranger = images[3].image;
  images.resize(3);
  images[1].label = images[0].label;
  Gallery sound = galleryOf(images, preset);
  const std::array probes{sound.describe(stranger)};
  const Sample newcomer = sound.prepare(stranger);
  sound.calibrate(probes);
  const Parts original(sound.save());

  fuzz(100, [&](Mutator& mutator) {
    Parts parts = original;
    const std::size_t kind = mutator.below(8);
    if (kind < 4) parts.header = withOddField(parts.header, mutator);
    if (kind == 4) parts.header = mutator.damage(parts.header);
    if (kind == 5) parts.records = mutator.damage(parts.records, false);
    if (kind > 5) damageFeatures(parts.records, sound, mutator);

    Gallery gallery = Gallery::load(parts.join());
    for (const char* method : {"ren", "tssr"}) {
      const IdentifyOptions options = identifyOptionsFromJson({{"method", method}, {"details", true}});
      for (const Candidate& candidate : gallery.identify(probes, options).candidates) {
        EXPECT_TRUE(std::isfinite(candidate.score));
      }
    }
    gallery.enroll("new", newcomer);
    std::set<RecordId> ids;
    for (const Record& record : gallery.records()) EXPECT_TRUE(ids.insert(record.id).second);
    EXPECT_NO_THROW(Gallery::load(gallery.save()));
  });
}

TEST(Fuzz, DeeplyNestedGalleryHeader) {
  Parts parts(Gallery().save());
  const std::string nest = std::string(200'000, '[') + std::string(200'000, ']');
  for (const std::string& options : {nest, R"({"preset":)" + nest + "}", R"({"preset":"paper","tv":)" + nest + "}"}) {
    parts.header = toBytes(R"({"options":)" + options + R"(,"pipeline":1,"nextId":1,"records":[]})");
    EXPECT_ERROR(BadGallery, "damaged", Gallery::load(parts.join()));
  }
}

TEST(Fuzz, RobustGallery) { fuzzGallery(RobustPreset{}); }
TEST(Fuzz, PaperGallery) { fuzzGallery(PaperPreset{}); }
TEST(Fuzz, PixelsGallery) { fuzzGallery(PixelsPreset{.components = 2}); }

}  // namespace
}  // namespace sparseye::testing
