#include "lessons/experiments.hpp"

#include <algorithm>

#include "sparseye/image/rgba.hpp"

namespace sparseye::lessons {
namespace {

struct Experiment {
  std::string_view name;
  Json (*run)(const Given&);
};

constexpr auto kExperiments = std::to_array<Experiment>({
    {"penaltyShapes", penaltyShapes},
    {"sparseZones", sparseZones},
    {"spikes", spikes},
    {"phaseColumn", phaseColumn},
    {"phaseBoundary", phaseBoundary},
    {"reweighting", reweighting},
    {"race", race},
    {"cartoon", cartoon},
    {"cartoonEnergy", cartoonEnergy},
    {"relight", relight},
    {"disturb", disturb},
    {"greyVectors", greyVectors},
    {"twoStages", twoStages},
    {"openSet", openSet},
});

}  // namespace

double Given::number(const char* key, double low, double high) const {
  const auto value = get<double>(key);
  checkOption(value >= low && value <= high, key, value, "from " + Json(low).dump() + " to " + Json(high).dump());
  return value;
}

int Given::whole(const char* key, int low, int high) const { return static_cast<int>(number(key, low, high)); }

int Given::seed() const { return whole("seed", 0, 99'999); }

const Image& Given::image() const {
  if (images.size() != 1) throw Error(ErrorCode::InvalidArgument, "this experiment takes one image");
  return images.front();
}

Json listOf(const Vector& values) { return std::vector(values.begin(), values.end()); }

Json pictureOf(const Image& image) {
  return {{"width", image.size.width}, {"height", image.size.height}, {"data", Json::binary(toRgba(image))}};
}

Json runExperiment(std::string_view name, const Json& settings, std::span<const Image> images) {
  const auto experiment = std::ranges::find(kExperiments, name, &Experiment::name);
  if (experiment == kExperiments.end()) {
    throw Error(ErrorCode::InvalidArgument, "there is no experiment \"" + std::string(name) + "\"");
  }
  try {
    return experiment->run({settings, images});
  } catch (const Json::exception& error) {
    throw Error(ErrorCode::InvalidArgument, "the settings of " + std::string(name) + " are wrong: " + error.what());
  }
}

}  // namespace sparseye::lessons
