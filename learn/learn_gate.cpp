#include "learn_gate.hpp"

#include "sparseye/image/resample.hpp"
#include "variation.hpp"

namespace sparseye::learn {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;

constexpr Index kNonEyes = 24;

Plane nonEye(Index kind, const Plane& crop, const Plane& face, Random& random) {
  const auto part = [&](Point centre, Point reach, float least, float most) {
    const Window error = jitter({reach.real(), reach.imag(), 0, 0.3F}, random);
    return cut(face, Window{centre} * error * Window{0, random.between(least, most)}, kEyeViewSize);
  };
  switch (kind % 8) {
    case 0:  // An eye on its side or upside down.
      return cut(crop, {0, std::exp(Point{random.between(-0.5F, 0.2F), random.between(1, 5.3F)})}, kEyeViewSize);
    case 1:  // Nose and mouth.
      return part({0, 0.14F}, {0.08F, 0.07F}, 0.1F, 0.25F);
    case 2:  // Chin, neck and shoulders.
      return part({0, 0.3F}, {0.3F, 0.15F}, 0.1F, 0.3F);
    case 3:  // Hair and forehead.
      return part({0, -0.28F}, {0.25F, 0.12F}, 0.1F, 0.3F);
    case 4:  // An ear or a cheek, against the wall.
      return part({random.chance(0.5) ? 0.24F : -0.24F, 0}, {0.05F, 0.2F}, 0.1F, 0.25F);
    case 5:  // A whole face.
      return part(0, {0.06F, 0.06F}, 0.4F, 1);
    default:  // Clouds, soft or with hard edges.
      Plane cloud = Plane::Zero(kEyeViewSize.height, kEyeViewSize.width);
      for (const float most : {5.F, 12.F, 40.F}) {
        const Size grid{static_cast<int>(random.between(2, most)), static_cast<int>(random.between(2, most))};
        const float strength = random.between(0, 1);
        cloud += strength * smoothNoise(grid, kEyeViewSize, random);
      }
      return 0.5F + 0.3F * (cloud * (kind % 2 == 0 ? 0.7F : 4.F)).tanh();
  }
}

// Spherical k-means, from evenly spaced examples.
MatrixXf clusterCentres(const MatrixXf& examples, Index count) {
  MatrixXf centres = examples(Eigen::indexing::all, Eigen::seqN(0, count, examples.cols() / count - 1));
  for (int round = 0; round < 10; ++round) {
    const MatrixXf cosines = centres.transpose() * examples;
    for (Index i = 0; i < examples.cols(); ++i) {
      Index nearest = 0;
      cosines.col(i).maxCoeff(&nearest);
      centres.col(nearest) += examples.col(i);
    }
    centres.colwise().normalize();
  }
  return centres;
}

}  // namespace

Gate learnGate(const std::vector<Eye>& eyes, const std::vector<Plane>& faces, const EyeModel& model, Random& random) {
  const auto describe = [&](const Plane& picture) -> Descriptor {
    const Plane photo = throughCheapCamera(picture, random);
    const Plane view = cut(photo, model.aligner.refine(sketchOf(photo), {}), kEyeViewSize);
    return model.prior.weigh(describeView(view)).normalized();
  };
  MatrixXf positives(kDescriptorLength, 20 * eyes.size());
  MatrixXf negatives(positives.rows(), positives.cols());
  for (Index i = 0; i < positives.cols(); ++i) {
    const Eye& eye = eyes[i / 20];
    const Plane& crop = i % 20 < 12 ? eye.front[i % 2] : eye.turned[i % 4];
    positives.col(i) = describe(cut(withAnything(crop, random), kEyeWindow, kEyeViewSize));
    negatives.col(i) = describe(nonEye(i, crop, faces[i / 8 % faces.size()], random));
  }

  MatrixXf centres(kDescriptorLength, Gate::kEyes + kNonEyes);
  centres << clusterCentres(positives, Gate::kEyes), clusterCentres(negatives, kNonEyes);
  Gate gate{Quantised(centres.rows(), centres.cols()), {}};
  for (Index k = 0; k < centres.cols(); ++k) gate.prototypes.col(k) = quantise(centres.col(k));
  gate.lengths = gate.prototypes.cast<float>().colwise().norm();
  return gate;
}

}  // namespace sparseye::learn
