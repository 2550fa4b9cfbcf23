#include "descent.hpp"

#include "ridge.hpp"
#include "variation.hpp"

namespace sparseye::learn {

using Eigen::Index;

Eigen::MatrixXf glances(const Glance& glance, const std::vector<Example>& examples) {
  Eigen::MatrixXf features(glance(examples[0].sketch, {}).size(), examples.size());
  for (Index i = 0; i < features.cols(); ++i) features.col(i) = glance(examples[i].sketch, examples[i].estimate);
  return features;
}

Aligner learnDescent(const Glance& glance, std::vector<Example> examples, float penalty, const Eigen::Vector4f& shake,
                     Random& random) {
  Aligner aligner{glance};
  for (Eigen::MatrixXf& stage : aligner.stages) {
    const Eigen::MatrixXf features = glances(glance, examples);
    Eigen::MatrixXf corrections(4, features.cols());
    for (Index i = 0; i < features.cols(); ++i) {
      corrections.col(i) = toParameters(examples[i].estimate.inverse() * examples[i].truth);
    }
    stage = fitRidge(features, corrections, penalty);
    for (Index i = 0; i < features.cols(); ++i) {
      examples[i].estimate =
          examples[i].estimate * fromParameters(stage.transpose() * features.col(i)) * jitter(shake, random);
    }
  }
  return aligner;
}

}  // namespace sparseye::learn
