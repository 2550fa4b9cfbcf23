#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

TEST(Parts, MakeTheSameGalleryWhenPutTogether) {
  const Gallery whole = galleryOf(samples("faces", "neutral"));
  std::vector<RecordId> photos;
  for (const Record& record : whole.records()) {
    if (record.id == record.photo) photos.push_back(record.photo);
  }
  ASSERT_LT(photos.size(), whole.records().size());

  Gallery joined;
  joined.join(whole.part(std::span(photos).first(1)));
  joined.join(Gallery::load(whole.part(std::span(photos).subspan(1)).save()));
  EXPECT_EQ(joined.save(), whole.save());
}

TEST(Parts, MustExistAndSuitThePreset) {
  Gallery gallery;
  EXPECT_ERROR(NotFound, "no photo 7", gallery.part(std::vector<RecordId>{7}));
  EXPECT_ERROR(InvalidArgument, "different presets", gallery.join(Gallery(PixelsPreset{})));
}

}  // namespace
}  // namespace sparseye::testing
