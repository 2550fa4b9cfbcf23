#pragma once

#include "sparseye/evaluation/evaluate.hpp"
#include "sparseye/json.hpp"

/// Evaluations, spelt by the rules of sparseye/json.hpp. What was not measured is null.
namespace sparseye {

/// {method, ...solver settings}
CoderOptions methodFromJson(const Json& json);
/// {recogniser, preset, trainPerClass, repeats, seed, method, ...solver settings}, where `preset` is a name or a
/// preset's object.
EvaluateOptions evaluateOptionsFromJson(const Json& json);

/// The solver settings that are set.
Json settingsToJson(const CoderOptions& method);
/// A Curve is three arrays of one length: {threshold, falseAccepts, trueAccepts}.
Json toJson(const Metrics& metrics);
/// The options, the metrics, the worst confusions, the refusals and the notices, without the trials.
Json toJson(const Evaluation& evaluation);

}  // namespace sparseye
