#include <random>

#include "fixtures.hpp"

namespace sparseye::testing {
namespace {

constexpr std::size_t kVectorBytes = 9200;  // The start of a `robust` eye's features.

// The eye of somebody else, whose photos are as alike as the original's: every one has the same values negated.
Features disguised(Features features, unsigned seed) {
  std::mt19937 random(seed);
  for (std::size_t i = 0; i < kVectorBytes; ++i) features[i] = random() % 2 == 0 ? features[i] : -features[i];
  return features;
}

Sample disguised(const Record& record, unsigned seed) {
  StoredEye eye{record.eye.crop, record.eye.framing, disguised(record.eye.features, seed)};
  eye.crop.push_back(static_cast<std::uint8_t>(seed));
  return {{eye}, {}};
}

std::vector<double> scoresOf(const Gallery& gallery, const Probe& probe) {
  std::vector<double> scores;
  for (const Candidate& candidate : gallery.identify({&probe, 1}).candidates) scores.push_back(candidate.score);
  return scores;
}

TEST(LargeGallery, NamesPeopleWhomItsSetUpNeverMeasuredAndStillKnowsARepeat) {
  const Gallery real = galleryOf(samples("enrolled"));
  Gallery gallery = real;
  for (unsigned seed = 1; seed <= 24; ++seed) {
    for (const Record& record : real.records()) {
      const std::string label = record.label + "/" + std::to_string(seed);
      EXPECT_TRUE(gallery.enroll(label, disguised(record, seed)).added);
    }
  }

  unsigned seed = 0;
  int named = 0;
  for (const auto& [label, image] : samples("probes")) {
    Probe probe = gallery.describe(image);
    probe.eyes[0] = disguised(probe.eyes[0], ++seed);
    const Identification result = gallery.identify({&probe, 1});
    EXPECT_EQ(result.candidates.front().label, label + "/" + std::to_string(seed));
    named += result.label ? 1 : 0;
    probe.eyes[0] = disguised(probe.eyes[0], 1000);
    EXPECT_EQ(gallery.identify({&probe, 1}).label, std::nullopt);
  }
  EXPECT_GE(named, 19);

  gallery.remove(real.records().front().label + "/7");
  Sample repeat = disguised(real.records().back(), 9);
  repeat.eyes[0].crop.push_back(0);
  EXPECT_ERROR(DuplicatePhoto, real.records().back().label + "/9", gallery.enroll("new", repeat));
  EXPECT_TRUE(gallery.enroll("new", disguised(real.records().front(), 7)).added);
}

TEST(LargeGallery, WhatItKeepsBetweenChangesNeverShowsInAScore) {
  const std::vector<LabelledImage> enrolled = samples("enrolled", "left-neutral");
  auto original = std::make_unique<Gallery>(galleryOf(enrolled));
  const Probe probe = original->describe(samples("probes").front().image);
  const std::vector<double> before = scoresOf(*original, probe);
  Gallery gallery = *original;
  original.reset();
  EXPECT_EQ(scoresOf(gallery, probe), before);

  const std::string& first = enrolled.front().label;
  const std::vector<std::function<void()>> changes{
      [&] { gallery.enroll(first, samples("enrolled", "right-neutral").front().image); },
      [&] { gallery.removeRecord(gallery.records().front().id); },
      [&] { gallery.rename(first, "other"); },
      [&] { gallery.rename(enrolled.back().label, first); },
      [&] { gallery.remove("other"); },
      [&] { gallery.enroll("other", enrolled.front().image); }};
  for (const auto& change : changes) {
    change();
    EXPECT_EQ(scoresOf(gallery, probe), scoresOf(Gallery::load(gallery.save()), probe));
  }
}

}  // namespace
}  // namespace sparseye::testing
