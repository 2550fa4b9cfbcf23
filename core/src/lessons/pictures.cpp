#include "lessons/experiments.hpp"
#include "reproduce/random_problem.hpp"
#include "sparseye/channels/colour.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye::lessons {
namespace {

constexpr float kTextureReach = 0.2F;  // Fixed, so that the texture is seen to grow.

float amount(const Given& given, const char* key, double low, double high) {
  return static_cast<float>(given.number(key, low, high));
}

TvOptions tvOptionsOf(const Given& given) {
  return {.lambda = given.get<double>("lambda"),
          .edgeWeight = given.get<double>("edgeWeight"),
          .iterations = given.get<int>("iterations")};
}

/// From blue at −1 to orange at 1. It only dims, so nothing clips.
void tint(RgbPlanes& rgb, float cast) {
  constexpr float kStrongest = 0.6F;
  rgb[cast > 0 ? 2 : 0] *= 1 - kStrongest * std::abs(cast);
  rgb[1] *= 1 - kStrongest * std::abs(cast) / 2;
}

/// Cells are numbered row after row, on a grid over the image.
void cover(RgbPlanes& rgb, const Given& covered) {
  const Size grid{covered.whole("columns", 1, 100), covered.whole("rows", 1, 100)};
  const auto [width, height] = sizeOf(rgb[0]);
  for (const int cell : covered.get<std::vector<int>>("cells")) {
    checkOption(cell >= 0 && cell < grid.width * grid.height, "a covered cell", cell, "on the grid");
    const int column = cell % grid.width;
    const int row = cell / grid.width;
    const int left = column * width / grid.width;
    const int top = row * height / grid.height;
    const int right = (column + 1) * width / grid.width;
    const int bottom = (row + 1) * height / grid.height;
    for (Plane& plane : rgb) plane.block(top, left, bottom - top, right - left).setZero();
  }
}

}  // namespace

Json cartoon(const Given& given) {
  const Plane gray = toGray(given.image());
  const TvOptions options = tvOptionsOf(given);
  const CartoonTexture split = splitCartoonTexture(gray, options);
  const Plane edges = edgeMap(gray, options);
  return {{"photo", pictureOf(imageFromPlane(gray))},
          {"cartoon", pictureOf(imageFromPlane(split.cartoon))},
          {"texture", pictureOf(imageFromPlane(split.texture, -kTextureReach, kTextureReach))},
          {"edges", pictureOf(imageFromPlane(edges))},
          {"leastEdgeWeight", edges.minCoeff()},
          {"textured", (split.texture != 0).cast<double>().mean()}};
}

Json cartoonEnergy(const Given& given) {
  const Plane gray = toGray(given.image());
  TvOptions options = tvOptionsOf(given);
  std::vector<double> energies;
  splitCartoonTexture(gray, options, [&](const Progress& progress, const Plane&) {
    energies.push_back(progress.objective);
    return true;
  });
  options.iterations = 0;
  energies.insert(energies.begin(), splitCartoonTexture(gray, options).summary.objective);
  return energies;
}

Json relight(const Given& given) {
  const RgbPlanes before = resample(given.image(), given.image().size);
  const Eigen::ArrayXf light = amount(given, "brightness", 0.01, 1) *
                               Eigen::ArrayXf::LinSpaced(before[0].cols(), 1, 1 - amount(given, "shadow", 0, 0.99));
  RgbPlanes after = before;
  for (Plane& plane : after) plane.rowwise() *= light.transpose();
  tint(after, amount(given, "cast", -1, 1));

  const Plane unused = Plane::Zero(1, 1);
  const std::vector<Channel> originals = allChannels(before, unused, unused);
  const std::vector<Channel> changed = allChannels(after, unused, unused);
  Json channels = Json::object();
  for (std::size_t i = 0; i < originals.size(); ++i) {
    const auto& [name, original, low, high] = originals[i];
    if (original.size() == unused.size()) continue;
    const Plane& plane = changed[i].plane;
    channels[name] = {{"picture", pictureOf(imageFromPlane(plane, low, high))},
                      {"change", (plane - original).matrix().norm() / original.matrix().norm()}};
  }
  return {{"photo", pictureOf(imageFromPlanes(after))}, {"channels", std::move(channels)}};
}

Json disturb(const Given& given) {
  const Size size = given.image().size;
  const Window shifted{.centre = -amount(given, "shift", -1000, 1000) / static_cast<float>(size.width)};
  const float sigma = amount(given, "blur", 0, 100);
  RgbPlanes rgb = resample(given.image(), size);
  for (Plane& plane : rgb) {
    plane = sample(plane, shifted, size);
    if (sigma > 0) plane = blur(plane, sigma);
  }
  tint(rgb, amount(given, "cast", -1, 1));
  if (const float noise = amount(given, "noise", 0, 1); noise > 0) {
    Draws draws(given.seed());
    for (Plane& plane : rgb) plane += noise * gaussian(size.height, size.width, draws).array().cast<float>();
  }
  if (given.settings.contains("covered")) cover(rgb, {given.settings["covered"]});
  return pictureOf(imageFromPlanes(rgb));
}

Json greyVectors(const Given& given) {
  const Size size{given.whole("width", 2, 64), given.whole("height", 2, 64)};
  Json vectors = Json::array();
  for (const Image& image : given.images) {
    const Plane small = toGray(resample(image, size));
    const Vector pixels = small.reshaped<Eigen::RowMajor>().cast<double>();
    vectors.push_back(listOf((pixels.array() - pixels.mean()).matrix().normalized()));
  }
  return vectors;
}

}  // namespace sparseye::lessons
