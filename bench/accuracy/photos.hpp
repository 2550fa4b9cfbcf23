#pragma once

#include <functional>

#include "io/sources.hpp"
#include "sparseye/sparseye.hpp"

namespace sparseye::bench {

/// An image, described once for use in many galleries. One that is turned away has no eyes.
struct Photo {
  std::string label;
  Sample sample;
  Probe probe;
};

using Photos = std::vector<const Photo*>;
using Change = std::function<Image(const Image&)>;

/// The photos live until the program ends.
Photos load(const Preset& preset, const std::vector<cli::ImageFile>& files, const Change& change = {});

Image mirrored(const Image& image);

Photos operator+(Photos first, const Photos& second);
Photos where(const Photos& photos, const std::function<bool(const Photo&)>& wanted);
/// `count` of each person's photos, from their `first` on and round again.
Photos someOfEach(const Photos& photos, std::size_t first, std::size_t count);
std::vector<std::string> peopleIn(const Photos& photos);

}  // namespace sparseye::bench
