#include "learn_faces.hpp"

#include "descent.hpp"
#include "face_variation.hpp"
#include "ridge.hpp"

namespace sparseye::learn {
namespace {

using Eigen::Index;

constexpr int kVariations = 60;
constexpr int kDecoys = 50;
constexpr float kPenalty = 0.01F;

void addVariations(const Portrait& portrait, Random& random, std::vector<Portrait>& variations) {
  const Portrait standard = standardised(portrait);
  for (int i = 0; i < kVariations; ++i) variations.push_back(varied(standard, random));
}

// The starts are further off than the step before usually leaves them.
FaceModel learnAligners(const std::vector<Portrait>& portraits, Random& random) {
  std::vector<Example> faces;
  std::vector<Example> pupils;
  for (const auto& [gray, span] : portraits) {
    const Window pupil = rightEndOf(span);
    faces.push_back({sketchFor(kFaceGlance, gray, span), span, span * jitter({0.3F, 0.3F, 0.3F, 0.35F}, random)});
    pupils.push_back({sketchFor(kPupilGlance, gray, span), pupil, pupil * jitter({0.11F, 0.09F, 0.1F, 0.08F}, random)});
  }
  return {.face = learnDescent(kFaceGlance, std::move(faces), kPenalty, {0.04F, 0.04F, 0.05F, 0.04F}, random),
          .pupil = learnDescent(kPupilGlance, std::move(pupils), kPenalty, {0.025F, 0.025F, 0.04F, 0.03F}, random)};
}

// Single eyes, and hair, ears, mouths and collars at any angle.
Portrait decoyFrom(const Portrait& portrait, Random& random) {
  constexpr Window kSpan{0, 0.33F};
  const Window around = random.chance(0.3F)
                            ? rightEndOf(portrait.span) * jitter({0.3F, 0.3F, 0.4F, 0.5F}, random) * Window{0, 0.3F}
                            : portrait.span * jitter({1.6F, 2, 0.5F, 3.14F}, random) * Window{0, 0.4F};
  return {throughCheapCamera(sample(portrait.gray, around * kSpan.inverse(), {128, 128}), random), kSpan};
}

// The aligner makes anything look as much like a face as it can, so the verifier learns from where the aligner ends.
Eigen::VectorXf learnVerifier(const Aligner& aligner, const std::vector<Portrait>& faces,
                              const std::vector<Portrait>& decoys, Random& random) {
  std::vector<Example> examples;
  for (const auto* portraits : {&faces, &decoys}) {
    for (const auto& [gray, span] : *portraits) {
      const Plane sketch = sketchFor(aligner.glance, gray, span);
      examples.push_back({sketch, span, aligner.refine(sketch, span * jitter({0.15F, 0.15F, 0.17F, 0.17F}, random))});
    }
  }
  const Eigen::MatrixXf features = glances(aligner.glance, examples);
  Eigen::RowVectorXf targets = Eigen::RowVectorXf::Ones(features.cols());
  targets.tail(std::ssize(decoys)) *= -1;

  // Refitting to the examples that fall short of their target minimises the squared hinge loss.
  Eigen::VectorXf weights = Eigen::VectorXf::Zero(features.rows());
  for (int round = 0; round < 5; ++round) {
    std::vector<Index> hard;
    for (Index i = 0; i < features.cols(); ++i) {
      if (targets[i] * weights.dot(features.col(i)) < 1) hard.push_back(i);
    }
    const float share = static_cast<float>(hard.size()) / static_cast<float>(features.cols());
    weights = fitRidge(features(Eigen::indexing::all, hard), targets(hard), kPenalty / share);
  }
  return weights;
}

}  // namespace

FaceModel learnFaces(std::vector<Sitting> sittings, Random& random) {
  std::vector<Portrait> faces;
  for (const Sitting& sitting : sittings) addVariations(sitting.neutral, random, faces);

  // A model of the neutral photos marks the smiling ones.
  const FaceModel first = learnAligners(faces, random);
  std::vector<Portrait> decoys;
  for (auto& [neutral, smiling] : sittings) {
    smiling.span =
        first.fitPupils(smiling.gray, first.fitFace(smiling.gray, first.fitFace(smiling.gray, smiling.span)));
    addVariations(smiling, random, faces);
    for (int i = 0; i < 2 * kDecoys; ++i) decoys.push_back(decoyFrom(i % 2 == 0 ? neutral : smiling, random));
  }
  FaceModel model = learnAligners(faces, random);
  model.verifier = learnVerifier(model.face, faces, decoys, random);
  return model;
}

}  // namespace sparseye::learn
