#include "learn_aligner.hpp"

#include "descent.hpp"
#include "ridge.hpp"
#include "variation.hpp"

namespace sparseye::learn {
namespace {

constexpr float kPenalty = 0.02F;

// Three times the size. A careless crop shows more of the face than the studio crop has, and reflected skin stands in.
Plane withReflections(const Plane& crop) {
  Plane band(crop.rows(), 3 * crop.cols());
  band << mirror(crop), crop, mirror(crop);
  Plane tiled(3 * crop.rows(), band.cols());
  tiled << band.colwise().reverse(), band, band.colwise().reverse();
  return tiled;
}

Example carelessCrop(const Plane& studio, Random& random) {
  constexpr Size kSize{120, 96};
  const Plane crop = withAnything(studio, random);
  const Window error = jitter({0.15F, 0.13F, 0.3F, 0.2F}, random);
  const Plane careless = random.chance(0.6F)
                             ? cut(withReflections(crop), Window{0, 1.F / 3} * kEyeWindow * error, kSize)
                             : cut(crop, kEyeWindow * error, kSize);
  return {sketchOf(throughCheapCamera(careless, random)), error.inverse(), {}};
}

Eigen::VectorXf learnLeftness(const std::vector<Example>& examples, const Aligner& aligner) {
  std::vector<Example> bothSides;
  for (const Example& example : examples) {
    for (const Plane& sketch : {example.sketch, mirror(example.sketch)}) {
      bothSides.push_back({sketch, {}, aligner.refine(sketch, {})});
    }
  }
  return fitRidge(glances(aligner.glance, bothSides), Eigen::RowVector2f(1, -1).replicate(1, std::ssize(examples)),
                  kPenalty);
}

}  // namespace

void learnAligner(const std::vector<Eye>& eyes, Random& random, EyeModel& model) {
  std::vector<Example> examples;
  for (const Eye& eye : eyes) {
    // The turned views' centres are the less certain, so they count for less.
    for (int i = 0; i < 40; ++i) examples.push_back(carelessCrop(eye.front[i % 2], random));
    for (int i = 0; i < 16; ++i) examples.push_back(carelessCrop(eye.turned[i % 4], random));
  }
  model.aligner = learnDescent(kEyeGlance, examples, kPenalty, {0.02F, 0.02F, 0.04F, 0.035F}, random);
  model.leftness = learnLeftness(examples, model.aligner);
}

}  // namespace sparseye::learn
