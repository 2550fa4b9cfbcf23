#pragma once

#include "eyes/aligner.hpp"
#include "eyes/gate.hpp"
#include "eyes/prior.hpp"

namespace sparseye {

/// All that is learned about eye crops. learn/ writes it to core/models/eye.bin.
struct EyeModel {
  Aligner aligner;
  Eigen::VectorXf leftness;  ///< Turns an aligned glance into about 1 for a left eye and −1 for a right one.
  Prior prior;
  Gate gate;

  template <class Visit>
  void forEachPart(const Visit& visit) {
    for (Eigen::MatrixXf& stage : aligner.stages) visit(stage);
    visit(leftness);
    visit(prior.mean);
    visit(prior.cellScales);
    visit(prior.nuisances);
    visit(prior.steps);
    visit(prior.shrinkage);
    visit(prior.cellNorms);
    visit(gate.prototypes);
    visit(gate.lengths);
  }
};

const EyeModel& eyeModel();

}  // namespace sparseye
