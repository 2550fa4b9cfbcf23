#include "eyes/face_candidates.hpp"

#include <algorithm>
#include <cmath>

#include "eyes/haar.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

constexpr float kSmallestFace = 78;  // Pixels, which puts the eyes about 30 apart.
constexpr int kLongestSide = 800;    // Of the copy that is searched. It bounds the time that a huge photo takes.
constexpr float kSizeStep = 1.15F;
constexpr int kOverhang = 4;  // For a face that the frame cuts off.
// The cascade bears about 12° either way by itself.
constexpr std::array<float, 3> kTilts{0, -0.35F, 0.35F};

Point toPoint(Size size) { return {static_cast<float>(size.width), static_cast<float>(size.height)}; }
Size toSize(Point sides) {
  return {static_cast<int>(std::ceil(sides.real())), static_cast<int>(std::ceil(sides.imag()))};
}

void scanAtTilt(const Plane& gray, float tilt, std::vector<Window>& squares) {
  const Point sides = toPoint(sizeOf(gray));
  const Point turn = std::polar(1.F, tilt);
  const Size bounds = toSize(sides * turn.real() + Point(sides.imag(), sides.real()) * std::abs(turn.imag()));
  const Window turned{0, turn * static_cast<float>(bounds.width) / sides.real()};
  const Plane view = tilt == 0 ? gray : sample(gray, turned, bounds);

  constexpr float kInset = kHaarSide / 2.F - kOverhang;
  float scale = 1;
  while (scale * std::min(sides.real(), sides.imag()) > 2 * kInset + 2) {
    const Size size = toSize(toPoint(bounds) * scale);
    const auto width = static_cast<float>(size.width);
    const Point stretch{1, width * static_cast<float>(bounds.height) / static_cast<float>(size.height * bounds.width)};
    const auto squareAt = [&](Point pixel) {
      const Point offset = (pixel - (toPoint(size) - Point(1, 1)) / 2.F) / width;
      return turned * Window{{offset.real(), offset.imag() * stretch.imag()}, kHaarSide / width};
    };
    const Point reach = (sides / 2.F - Point(1, 1) * (kInset - 0.5F) / scale) / sides.real();
    const auto inPicture = [&](Point pixel) {
      const Point centre = squareAt(pixel).centre;
      return std::abs(centre.real()) <= reach.real() && std::abs(centre.imag()) <= reach.imag();
    };
    for (const Point pixel : scanForFaces(resample(view, size), kOverhang, inPicture))
      squares.push_back(squareAt(pixel));
    scale /= kSizeStep;
  }
}

bool agree(const Window& a, const Window& b) {
  const float ratio = std::norm(a.across) / std::norm(b.across);
  return ratio > 0.5F && ratio < 2 && std::norm(a.centre - b.centre) < 0.04F * std::norm(a.across);
}

// The square that most others agree with takes them with it, as their mean, and so on with those that are left.
std::vector<FaceCandidate> group(std::vector<Window> squares) {
  std::vector<FaceCandidate> seeds;
  seeds.reserve(squares.size());
  for (const Window& square : squares) {
    const auto votes = std::ranges::count_if(squares, [&](const Window& other) { return agree(square, other); });
    seeds.push_back({square, static_cast<int>(votes)});
  }
  std::ranges::stable_sort(seeds, std::greater{}, &FaceCandidate::votes);

  std::vector<FaceCandidate> candidates;
  for (const FaceCandidate& seed : seeds) {
    Window sum{0, 0};
    const auto votes = static_cast<float>(std::erase_if(squares, [&](const Window& square) {
      if (!agree(seed.square, square)) return false;
      sum = {sum.centre + square.centre, sum.across + square.across};
      return true;
    }));
    if (votes > 0) candidates.push_back({{sum.centre / votes, sum.across / votes}, static_cast<int>(votes)});
  }
  std::ranges::stable_sort(candidates, std::greater{}, &FaceCandidate::votes);
  return candidates;
}

}  // namespace

std::vector<FaceCandidate> faceCandidates(const Image& image) {
  const auto longSide = static_cast<float>(std::max(image.size.width, image.size.height));
  const int side = std::clamp(static_cast<int>(longSide * kHaarSide / kSmallestFace), 1, kLongestSide);
  const Plane gray = toGray(resample(image, fitWithin(image.size, side)));
  std::vector<Window> squares;
  for (const float tilt : kTilts) scanAtTilt(gray, tilt, squares);
  return group(std::move(squares));
}

}  // namespace sparseye
