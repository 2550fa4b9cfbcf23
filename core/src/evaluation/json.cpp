#include "sparseye/evaluation/json.hpp"

#include "sparseye/evaluation/report.hpp"

namespace sparseye {
namespace {

Json spell(const Estimate& it) { return {{"value", it.value}, {"low", it.low}, {"high", it.high}}; }

Json spell(const Reading& it) {
  Json json = spell(static_cast<const Estimate&>(it));
  json["threshold"] = it.threshold;
  return json;
}

Json spell(const Curve& curve) {
  const auto column = [&](double OperatingPoint::* field) {
    Json values = Json::array();
    for (const OperatingPoint& point : curve) values.push_back(point.*field);
    return values;
  };
  return {{"threshold", column(&OperatingPoint::threshold)},
          {"falseAccepts", column(&OperatingPoint::falseAccepts)},
          {"trueAccepts", column(&OperatingPoint::trueAccepts)}};
}

Json spell(const IdentificationMetrics& it) {
  return {{"rank1", spell(it.rank1)},
          {"identified", spell(it.identified)},
          {"misidentified", spell(it.misidentified)},
          {"cmc", it.cmc}};
}

Json spell(const VerificationMetrics& it) {
  return {{"genuine", it.genuine},
          {"impostor", it.impostor},
          {"eer", spell(it.eer)},
          {"atOnePercent", spell(it.atOnePercent)},
          {"roc", spell(it.roc)}};
}

Json spell(const OpenSetMetrics& it) {
  return {{"falseAccepts", spell(it.falseAccepts)},
          {"atOnePercent", it.atOnePercent ? spell(*it.atOnePercent) : Json()},
          {"curve", spell(it.curve)}};
}

Json spell(const SciMetrics& it) {
  return {
      {"auc", spell(it.auc)}, {"eer", spell(it.eer)}, {"sensitivity", spell(it.sensitivity)}, {"roc", spell(it.roc)}};
}

template <class Part>
Json orNull(const std::optional<Part>& part) {
  return part ? spell(*part) : Json();
}

Json confusionJson(const Evaluation& evaluation, const Trial& trial) {
  const Match& best = trial.matches.front();
  return {{"image", evaluation.images[trial.image].name},
          {"label", evaluation.people[trial.person]},
          {"stranger", trial.mate() == nullptr},
          {"bestImage", evaluation.images[best.image].name},
          {"bestLabel", evaluation.people[best.person]},
          {"score", best.score},
          {"named", trial.named.has_value()}};
}

/// Removes the key, so that the solver's reader sees only its own.
std::optional<int> takeWholeNumber(Json& options, const std::string& key) {
  if (!options.contains(key)) return std::nullopt;
  const Json value = options[key];
  options.erase(key);
  if (value.is_number_integer() && value == value.get<int>()) return value.get<int>();
  throw Error(ErrorCode::InvalidArgument, key + " is " + value.dump() + ", but must be a whole number below 2^31");
}

}  // namespace

EvaluateOptions evaluateOptionsFromJson(const Json& json) {
  EvaluateOptions options;
  Json rest = json;
  if (json.contains("preset")) {
    options.preset = presetFromJson(json["preset"].is_object() ? json["preset"] : Json{{"preset", json["preset"]}});
    rest.erase("preset");
  }
  options.split.trainPerClass = takeWholeNumber(rest, "trainPerClass");
  options.split.repeats = takeWholeNumber(rest, "repeats").value_or(options.split.repeats);
  options.split.seed = takeWholeNumber(rest, "seed").value_or(options.split.seed);
  if (json.contains("recogniser")) {
    const Json& name = json["recogniser"];
    options.recogniser = name.is_string() ? name.get<std::string>() : name.dump();
    rest.erase("recogniser");
  }
  options.method = methodFromJson(rest);
  if (options.isSparse()) return options;
  checkComparisonRecogniser(options.recogniser);
  if (json.contains("preset") || !rest.empty()) {
    throw Error(ErrorCode::InvalidArgument, options.recogniser + " takes no preset, method or solver setting");
  }
  return options;
}

CoderOptions methodFromJson(const Json& json) {
  for (const std::string key : {"top", "details"}) {
    if (json.contains(key)) throw Error(ErrorCode::InvalidArgument, "\"" + key + "\" is an option of identify alone");
  }
  return identifyOptionsFromJson(json).coder;
}

Json settingsToJson(const CoderOptions& method) {
  const Json all = toJson(method);
  const Json untouched = toJson(CoderOptions{.solver = method.solver});
  Json settings = Json::object();
  for (auto entry = all.begin(); entry != all.end(); ++entry) {
    if (*entry != untouched[entry.key()]) settings[entry.key()] = *entry;
  }
  return settings;
}

Json toJson(const Metrics& metrics) {
  return {{"probes", metrics.probes},           {"strangers", metrics.strangers},
          {"refused", metrics.refused},         {"identification", orNull(metrics.identification)},
          {"openSet", orNull(metrics.openSet)}, {"verification", orNull(metrics.verification)},
          {"sciRoc", orNull(metrics.sciRoc)}};
}

Json toJson(const Evaluation& evaluation) {
  const auto& [preset, method, split, recogniser] = evaluation.options;
  const bool sparse = evaluation.options.isSparse();
  const char* splitting = split.trainPerClass ? "random-splits" : "leave-one-out";
  Json json{{"recogniser", recogniser},
            {"preset", sparse ? toJson(preset) : Json()},
            {"method", sparse ? Json(method.solver) : Json()},
            {"settings", sparse ? settingsToJson(method) : Json()},
            {"protocol", evaluation.isSplit() ? splitting : "given"},
            {"trainPerClass", split.trainPerClass ? Json(*split.trainPerClass) : Json()},
            {"repeats", split.repeats},
            {"seed", split.seed},
            {"folds", evaluation.folds.size()},
            {"notices", evaluation.notices},
            {"refusals", Json::array()},
            {"confusions", Json::array()}};
  for (const auto& [index, refusal] : evaluation.refusals) {
    const EvaluationImage& image = evaluation.images[index];
    json["refusals"].push_back(
        {{"image", image.name}, {"label", image.label}, {"code", name(refusal.code)}, {"reason", refusal.reason}});
  }
  for (const Trial* trial : worstConfusions(evaluation.trials))
    json["confusions"].push_back(confusionJson(evaluation, *trial));
  json.update(toJson(evaluation.metrics));
  return json;
}

}  // namespace sparseye
