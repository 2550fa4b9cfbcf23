#pragma once

#include "solvers/prepared.hpp"

namespace sparseye {

// Each of these turns CoderOptions into one solver's own options, and runs it.

struct Call {
  const Coder& coder;
  Prepared& prepared;
  const Dictionary& dictionary;
  const Signal& signal;
  const CoderOptions& options;
  const CodeCallback& callback;
};

using Scheme = Reweighting(const Dictionary& dictionary, const CoderOptions& given);
Scheme lassoFrom, elasticNetFrom, renFrom, adaptiveNetFrom, doublyAdaptiveNetFrom;

/// `algorithm` is for when the options name none.
ElasticNetOptions elasticNetOptions(const CoderOptions& given, Algorithm algorithm);

using Runner = CoderResult(const Call& call);
Runner runOmp, runCosamp, runIht, runGisa, runAlb, runBregman, runFsr, runFsrm, runRidge, runNearest;

/// TSSR's solvers, each with the options that it takes.
struct Stages {
  CoderOptions first;
  CoderOptions second;
  CoderOptions basis;
};
CoderResult runTssr(const Call& call, const Stages& stages);

}  // namespace sparseye
