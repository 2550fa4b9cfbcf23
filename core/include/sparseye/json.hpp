#pragma once

#include <nlohmann/json.hpp>

#include "sparseye/decompose.hpp"
#include "sparseye/recognition/gallery.hpp"

/// The one JSON spelling of options and results, shared by the command, the bindings and the gallery file.
///
/// Keys are the C++ field names. An enum is its name in kebab case ("gradient-projection", "iteration-limit").
/// A Size is {width, height}; a Channel is {name, width, height, low, high, values}. A missing `label` or `sci` is
/// null. A subject is called `eyes`. What only `details`, a face or an unknown answer gives is otherwise left out.
/// Evaluations are in sparseye/evaluation/json.hpp.
namespace sparseye {

using Json = nlohmann::ordered_json;

// Readers take an object whose keys are all optional. An unknown key, or a value of the wrong type, is an Error.

/// {preset: "robust" | "paper" | "pixels", ...that preset's fields}
Preset presetFromJson(const Json& json);
DecomposeOptions decomposeOptionsFromJson(const Json& json);
CoderOptions coderOptionsFromJson(const Json& json);
/// {method, top, details, ...the other fields of CoderOptions}, where `method` names the solver.
IdentifyOptions identifyOptionsFromJson(const Json& json);
/// An array of {x, y, width, angle}.
Subject subjectFromJson(const Json& json);
CalibrateOptions calibrateOptionsFromJson(const Json& json);

Json toJson(const Preset& preset);
Json toJson(const DecomposeOptions& options);
/// What is unset is null.
Json toJson(const CoderOptions& options);
Json toJson(const Subject& subject);
Json toJson(const Summary& summary);
Json toJson(const Enrolment& enrolment);
Json toJson(const Identification& identification);
Json toJson(const Verification& verification);
Json toJson(const Calibration& calibration);
/// {id, label, photo}
Json toJson(const Record& record);

}  // namespace sparseye
