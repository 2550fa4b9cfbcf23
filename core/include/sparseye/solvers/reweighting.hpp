#pragma once

#include "sparseye/solvers/elastic_net.hpp"

namespace sparseye {

/// Rounds of the weighted elastic net, each with a penalty that the last round's answer decides.
struct Reweighting {
  Penalty first;
  std::function<Penalty(const Vector& coefficients)> next;
  int rounds = 1;
};

/// Iterations add up over the rounds; the objective and the gap are the last round's.
Code solveReweighted(const Dictionary& dictionary, const Signal& signal, const Reweighting& scheme,
                     const ElasticNetOptions& options = {}, const CodeCallback& callback = {});

/// Solves every round but the last, to find that round's penalty.
Penalty lastPenalty(const Dictionary& dictionary, const Signal& signal, Reweighting scheme,
                    const ElasticNetOptions& options = {});

}  // namespace sparseye
