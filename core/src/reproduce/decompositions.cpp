// The REN paper's Figures 3 and 4.
#include <algorithm>

#include "reproduce/study.hpp"
#include "sparseye/decompose.hpp"

namespace sparseye {
namespace {

constexpr std::size_t kPeopleShown = 3;

std::vector<Image> portraits(const ImageSet& set) {
  std::vector<Image> images;
  for (const auto& person : groupByPerson(set.images)) {
    if (images.size() < kPeopleShown) images.push_back(set.images[person.front()].read());
  }
  if (images.empty()) throw Error(ErrorCode::InvalidArgument, "there is no image to show");
  return images;
}

void addChannels(std::vector<Exhibit::Picture>& strip, const Decomposition& parts, Space space,
                 const std::string& suffix = "") {
  for (const std::string& name : channelNames(space)) {
    const Channel& channel = *std::ranges::find(parts.channels, name, &Channel::name);
    strip.push_back({name + suffix, imageFromPlane(channel.plane, channel.low, channel.high)});
  }
}

}  // namespace

Exhibits renFigure3(const Study& study) {
  Exhibit exhibit{"REN Figure 3: cartoon and texture",
                  {"The weighted TV-L1 split of Eq. 29. Each texture is drawn on its own scale, with zero as mid-grey.",
                   "Images: " + study.shown.name + "."}};
  for (const Image& image : portraits(study.shown)) {
    auto& strip = exhibit.pictures.emplace_back();
    for (const int iterations : {80, 400}) {
      const Decomposition parts = decompose(image, {.tv = {.iterations = iterations}});
      if (strip.empty()) addChannels(strip, parts, Space::Gray);
      addChannels(strip, parts, Space::Ct, ", " + std::to_string(iterations) + " iterations");
    }
  }
  return {exhibit};
}

Exhibits renFigure4(const Study& study) {
  const Image image = portraits(study.shown).front();
  const Decomposition parts = decompose(image);
  Exhibit exhibit{.title = "REN Figure 4: colour spaces",
                  .paragraphs = {"Hue, saturation and value; then chromaticity and brightness. Hue is centred on red, "
                                 "and chromaticity is stretched to fill the grey scale.",
                                 "Image: " + study.shown.name + "."},
                  .pictures = {{{"RGB", image}}, {}}};
  addChannels(exhibit.pictures[0], parts, Space::Hsv);
  addChannels(exhibit.pictures[1], parts, Space::Cb);
  return {exhibit};
}

}  // namespace sparseye
