// Prints the figures of docs/accuracy.md.
#include <algorithm>
#include <cstdio>
#include <deque>
#include <random>

#include "tally.hpp"

namespace sparseye::bench {
namespace {

using cli::Path;

constexpr Recogniser kRen{"robust, REN", RobustPreset{}, "ren"};
constexpr Recogniser kTssr{"robust, TSSR", RobustPreset{}, "tssr"};
constexpr Recogniser kNearest{"robust, nearest", RobustPreset{}, "nearest"};
constexpr Recogniser kCosine{"robust, cosine", RobustPreset{}, "cosine"};
constexpr Recogniser kPaper{"paper, REN", PaperPreset{}, "ren"};

struct Visits {
  Photos first;  // Six of each person.
  Photos later;
  Photos loose;
  Photos openEnrolled;
  Photos openStrangers;

  Visits(const Preset& preset, const Path& folder, const std::string& side) {
    const auto list = [&](const std::string& name) { return cli::imagesInList(folder / (side + "-" + name + ".csv")); };
    first = load(preset, list("six"));
    later = load(preset, list("later"));
    if (side == "left") loose = load(preset, list("loose"));
    const std::vector<cli::ImageFile> open = list("open-enrol");
    const auto isOpen = [&](const Photo& photo) {
      return std::ranges::count(open, photo.label, &cli::ImageFile::label) > 0;
    };
    openEnrolled = where(enrolled(), isOpen);
    openStrangers = where(first, std::not_fn(isOpen));
  }

  [[nodiscard]] Photos enrolled() const { return someOfEach(first, 0, 5); }
};

void printProtocols(const Recogniser& recogniser, const Visits& visits) {
  Tally same(recogniser);
  for (std::size_t fold = 0; fold < 6; ++fold)
    same.add(someOfEach(visits.first, fold + 1, 5), someOfEach(visits.first, fold, 1));
  std::printf("%-15s same visit %.1f, later %.1f, open set %.1f", recogniser.name, same.rank1(),
              Tally(recogniser).add(visits.enrolled(), visits.later).rank1(),
              Tally(recogniser).add(visits.openEnrolled, visits.later + visits.openStrangers).identifiedAtOnePercent());
  if (!visits.loose.empty())
    std::printf(", loose %.1f", Tally(recogniser).add(visits.enrolled(), visits.loose).rank1());
  std::printf("\n");
}

// Galleries drawn at random, from those who have later photos first. Everybody else's photos are the strangers.
void printDraws(const std::string& title, const Photos& first, const Photos& later, std::size_t people,
                std::size_t photos, const Photos& alsoEnrolled = {}) {
  std::printf("%s, %zu people x %zu photos:", title.c_str(), people, photos);
  const std::vector<std::string> returning = peopleIn(later);
  for (const Recogniser& recogniser : {kRen, kTssr}) {
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
    std::vector<std::string> order = peopleIn(first);
    Tally tally(recogniser);
    for (std::size_t draw = 0; draw < (people < 20 ? 60U : 12U); ++draw) {
      std::ranges::shuffle(order, random);
      std::ranges::stable_partition(order,
                                    [&](const auto& label) { return std::ranges::binary_search(returning, label); });
      const auto isMember = [&](const Photo& photo) {
        return std::ranges::count(std::span(order).first(people), photo.label) > 0;
      };
      const Photos strangers = someOfEach(where(first + later, std::not_fn(isMember)), 3 * draw, 3);
      tally.add(someOfEach(where(first, isMember), draw, photos) + alsoEnrolled, where(later, isMember) + strangers);
    }
    std::printf("  %s identified %.0f, false accepts %.2f", recogniser.method, tally.identified(),
                tally.falseAccepts());
  }
  std::printf("\n");
}

// Each probe takes in the eyes of the person's next photos.
Photos fused(const Photos& photos, std::size_t count, std::deque<Photo>& store) {
  Photos result;
  for (std::size_t i = 0; i < photos.size(); ++i) {
    Photo& photo = store.emplace_back(Photo{photos[i]->label});
    for (const Photo* other :
         someOfEach(where(photos, [&](const Photo& p) { return p.label == photo.label; }), i, count)) {
      std::ranges::copy(other->probe.eyes, std::back_inserter(photo.probe.eyes));
    }
    photo.sample = photos[i]->sample;
    result.push_back(&photo);
  }
  return result;
}

void measureUbipr(const Path& folder, const Path& samples) {
  std::vector<Visits> sides;
  for (const std::string side : {"left", "right"}) {
    std::printf("\nUBIPr, %s\n", side.c_str());
    const Visits& visits = sides.emplace_back(RobustPreset{}, folder, side);
    for (const Recogniser& recogniser : {kRen, kTssr, kNearest, kCosine}) printProtocols(recogniser, visits);
    printProtocols(kPaper, Visits(PaperPreset{}, folder, side));
    for (const std::size_t people : {1, 5, 70}) {
      for (const std::size_t photos : {1, 3, 5})
        printDraws("Default threshold", visits.first, visits.later, people, photos);
    }
  }

  const Visits& left = sides[0];
  const Visits& right = sides[1];
  const auto isOdd = [](const Photo& photo) { return photo.label.back() % 2 == 1; };
  const auto mix = [&](const Photos& a, const Photos& b) { return where(a, isOdd) + where(b, std::not_fn(isOdd)); };
  const Photos flipped = load(RobustPreset{}, cli::imagesInList(folder / "left-later.csv"), mirrored);
  std::printf("\nLater visit, rank-1: mirrored %.1f, mixed sides %.1f, both enrolled %.1f, the other eye %.1f\n",
              Tally(kRen).add(left.enrolled(), flipped).rank1(),
              Tally(kRen).add(mix(left.enrolled(), right.enrolled()), mix(flipped, right.later)).rank1(),
              Tally(kRen).add(left.enrolled() + right.enrolled(), left.later + right.later).rank1(),
              Tally(kRen).add(left.enrolled(), right.later).rank1());

  printDraws("Later visit enrolled", left.later, left.first, 5, 15);
  const Photos studio = load(RobustPreset{}, cli::imagesInFolder(samples / "enrolled"));
  std::deque<Photo> store;
  for (const std::size_t photos : {1, 5}) {
    printDraws("Beside the 20 sample people", left.first, left.later, 2, photos, someOfEach(studio, 0, 5));
    printDraws("Three probes fused", fused(left.first, 3, store), fused(left.later, 3, store), 5, photos);
  }
}

// In i000qa-fn.jpg, 000 is the person, q the lighting and a the frontal camera.
void measureMuct(const Path& folder) {
  std::vector<cli::ImageFile> firstLight;
  std::vector<cli::ImageFile> otherLights;
  for (cli::ImageFile file : cli::imagesInFolder(folder)) {
    const std::string name = file.path.filename();
    file.label = name.substr(1, 3);
    if (name.at(5) != 'a' || file.label >= "400") continue;
    (firstLight.empty() || firstLight.back().label != file.label ? firstLight : otherLights).push_back(file);
  }
  std::printf("\nMUCT, whole frontal photos: %zu enrolled, %zu probes\n", firstLight.size(), otherLights.size());
  const Photos enrolled = load(RobustPreset{}, firstLight);
  const Photos probes = load(RobustPreset{}, otherLights);
  const Photos flipped = load(RobustPreset{}, otherLights, mirrored);
  for (const Recogniser& recogniser : {kRen, kTssr, kCosine}) {
    std::printf("%-15s rank-1 %.1f, mirrored %.1f\n", recogniser.name, Tally(recogniser).add(enrolled, probes).rank1(),
                Tally(recogniser).add(enrolled, flipped).rank1());
  }
  std::printf("%-15s rank-1 %.1f\n", kPaper.name,
              Tally(kPaper).add(load(PaperPreset{}, firstLight), load(PaperPreset{}, otherLights)).rank1());
  for (const std::size_t people : {1, 5, 70}) printDraws("Default threshold", enrolled, probes, people, 1);
}

}  // namespace
}  // namespace sparseye::bench

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  try {
    if (arguments.size() == 3 && arguments[0] == "ubipr") {
      sparseye::bench::measureUbipr(arguments[1], arguments[2]);
    } else if (arguments.size() == 2 && arguments[0] == "muct") {
      sparseye::bench::measureMuct(arguments[1]);
    } else {
      throw std::runtime_error("usage: sparseye_accuracy (ubipr FOLDER SAMPLES | muct FOLDER)");
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
