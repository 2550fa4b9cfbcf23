#pragma once

#include "sparseye/error.hpp"
#include "sparseye/lessons/lessons.hpp"

namespace sparseye::lessons {

/// What an experiment is given. Each reader throws unless the value is there and within its range.
struct Given {
  const Json& settings;
  std::span<const Image> images;

  [[nodiscard]] double number(const char* key, double low, double high) const;
  [[nodiscard]] int whole(const char* key, int low, int high) const;
  [[nodiscard]] int seed() const;
  [[nodiscard]] const Image& image() const;

  template <class Value>
  [[nodiscard]] Value get(const char* key) const {
    return settings.at(key).get<Value>();
  }
};

Json listOf(const Vector& values);
Json pictureOf(const Image& image);

/// Where each of four penalties meets the fit, in two dimensions.
Json penaltyShapes(const Given& given);
/// The data, on a grid, that each of those penalties answers with a zero.
Json sparseZones(const Given& given);

/// The REN paper's Figure 2, at any size.
Json spikes(const Given& given);
/// One trial for each cell in one column of the phase-transition map.
Json phaseColumn(const Given& given);
/// The Donoho-Tanner curve, which that map tends to for ℓ1.
Json phaseBoundary(const Given& given);

/// REN's rounds, and the paths of the lasso and the elastic net, on a problem with two correlated atoms.
Json reweighting(const Given& given);

/// One solver's progress on the race's problem.
Json race(const Given& given);

/// The cartoon and the texture after some iterations, and the edge map.
Json cartoon(const Given& given);
/// The TV energy after each iteration.
Json cartoonEnergy(const Given& given);
/// The colour channels under another light, and how far each has moved.
Json relight(const Given& given);
/// The image shifted, blurred, tinted, made noisy and partly covered.
Json disturb(const Given& given);

/// Each image as a centred unit vector of grey pixels.
Json greyVectors(const Given& given);
/// Ω after some iterations of ALB, and both of TSSR's stages over it.
Json twoStages(const Given& given);

/// Histograms, rates and the ROC for the best scores of enrolled people and strangers.
Json openSet(const Given& given);

}  // namespace sparseye::lessons
