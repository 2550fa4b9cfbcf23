#pragma once

#include <memory>
#include <string_view>

#include "sparseye/image/image.hpp"

namespace sparseye {

/// The recognisers that the REN paper compares itself with, in the order of its Table 2.
constexpr std::array<std::string_view, 7> kComparisonRecognisers{
    "park-lbp", "park-hog", "park-sift", "park-fusion", "bharadwaj-gist", "bharadwaj-ulbp", "bharadwaj-fusion"};

/// Throws unless it is one of those.
void checkComparisonRecogniser(std::string_view name);

/// Says how alike pictures of eyes are. It is never told whom they show.
class Comparer {
 public:
  /// Both Park's 7×5 grid and Bharadwaj's 8×8 divide it.
  static constexpr Size kPictureSize{168, 120};

  Comparer() = default;
  Comparer(const Comparer&) = delete;
  Comparer& operator=(const Comparer&) = delete;
  virtual ~Comparer() = default;

  /// Describes a grey picture of kPictureSize, and returns its number. Many threads may add at once.
  virtual std::size_t add(const Plane& picture) = 0;
  /// The probe's score for each enrolled picture; higher is better. Once every picture is added, many threads may
  /// compare at once, each with another probe.
  virtual std::vector<double> compare(std::size_t probe, std::span<const std::size_t> enrolled) = 0;
};

/// One of kComparisonRecognisers.
std::unique_ptr<Comparer> makeComparer(std::string_view name);

}  // namespace sparseye
