#include "sparseye/analysis.hpp"

#include <algorithm>

#include "sparseye/error.hpp"
#include "sparseye/solvers/coherence.hpp"
#include "sparseye/solvers/lasso_path.hpp"
#include "sparseye/solvers/sign_recovery.hpp"

namespace sparseye {
namespace {

void allowOnly(std::initializer_list<std::string_view> keys, const Json& options, const std::string& what) {
  for (auto entry = options.begin(); entry != options.end(); ++entry) {
    if (std::ranges::count(keys, entry.key()) > 0) continue;
    throw Error(ErrorCode::InvalidArgument, what + " does not take the option " + entry.key());
  }
}

Json coherenceOf(const Dictionary& dictionary, const Json& options) {
  allowOnly({}, options, "coherence");
  const double coherence = mutualCoherence(dictionary);
  return {{"coherence", coherence},
          {"guaranteedSparsity", guaranteedSparsity(dictionary, coherence)},
          {"leastCoherence", leastCoherence(dictionary)},
          {"sparsityBound", sparsityBound(dictionary)}};
}

Json pathOf(const Dictionary& dictionary, const Signal& signal, const Json& options) {
  allowOnly({"l1", "l2", "nonNegative", "tolerance", "maxIterations"}, options, "path");
  const CoderOptions given = coderOptionsFromJson(options);
  const PathOptions base;
  const LassoPath path =
      lassoPath(dictionary, signal,
                {given.l1.value_or(base.l1), given.l2.value_or(base.l2), given.nonNegative.value_or(base.nonNegative),
                 given.tolerance.value_or(base.tolerance), given.maxIterations.value_or(base.maxIterations)});
  Json knots = Json::array();
  for (const auto& [l1, atoms, weights] : path.knots) {
    knots.push_back({{"l1", l1}, {"atoms", atoms}, {"weights", std::vector<double>(weights.begin(), weights.end())}});
  }
  return {{"knots", knots}, {"summary", toJson(path.summary)}};
}

Json signRecoveryOf(const Dictionary& dictionary, const Signal& signal, const Vector& truth, const Json& options) {
  const Penalty penalty = lastPenalty(dictionary, signal, coderOptionsFromJson(options));
  const SignRecovery check = checkSignRecovery(dictionary, signal, penalty, truth);
  const auto margin = [&](double value) { return check.independent && std::isfinite(value) ? Json(value) : Json(); };
  return {{"holds", check.holds()},
          {"independent", check.independent},
          {"signMargin", margin(check.signMargin)},
          {"exclusionMargin", margin(check.exclusionMargin)}};
}

}  // namespace

Json analyse(std::string_view what, const Dictionary& dictionary, const Vector& signal, const Vector& truth,
             const Json& options) {
  const auto needs = [&](bool aSignal, bool aTruth, const std::string& words) {
    if (aSignal == (signal.size() > 0) && aTruth == (truth.size() > 0)) return;
    throw Error(ErrorCode::InvalidArgument, std::string(what) + " takes " + words);
  };
  if (what == "coherence") {
    needs(false, false, "only a dictionary");
    return coherenceOf(dictionary, options);
  }
  if (what == "path") {
    needs(true, false, "a dictionary and a signal");
    return pathOf(dictionary, dictionary.correlate(signal), options);
  }
  if (what == "sign-recovery") {
    needs(true, true, "a dictionary, a signal and the truth");
    return signRecoveryOf(dictionary, dictionary.correlate(signal), truth, options);
  }
  throw Error(ErrorCode::InvalidArgument,
              "there is no analysis \"" + std::string(what) + "\"; choose from coherence, path, sign-recovery");
}

}  // namespace sparseye
