// Evaluation, as wasm/src/native.ts declares.
#include <emscripten/bind.h>

#include "sparseye/evaluation/json.hpp"
#include "sparseye/evaluation/report.hpp"
#include "values.hpp"

namespace sparseye::wasm {
namespace {

std::vector<EvaluationImage> toImages(const val& sets) {
  constexpr std::array kRoles{std::pair{"images", Role::Split}, std::pair{"gallery", Role::Enrolled},
                              std::pair{"probes", Role::Probe}, std::pair{"strangers", Role::Stranger}};
  std::vector<EvaluationImage> images;
  if (!sets["stored"].isUndefined()) images = photosOf(Gallery::load(toBytes(sets["stored"])));
  for (const auto& [key, role] : kRoles) {
    for (const val& entry : emscripten::vecFromJSArray<val>(sets[key])) {
      images.push_back({entry["name"].as<std::string>(), entry["label"].as<std::string>(), role,
                        [source = entry["image"]] { return toImage(source); }});
    }
  }
  return images;
}

/// `carryOn` must not throw. The value is null when it cancels.
val evaluateSets(const val& sets, const std::string& settings, const val& carryOn) {
  return attempt([&] {
    const auto onProgress = [&](const EvaluationProgress& progress) {
      return carryOn(progress.done, progress.total).as<bool>();
    };
    const auto evaluation =
        evaluate(toImages(sets), evaluateOptionsFromJson(parseOptions(settings)), {.onProgress = onProgress});
    if (!evaluation) return val::null();
    Json result = toJson(*evaluation);
    result["plots"] = Json::array();
    for (const Plot& plot : plots(evaluation->metrics)) {
      result["plots"].push_back({{"title", plot.title}, {"svg", toSvg(plot)}});
    }
    result["html"] = htmlReport(*evaluation);
    result["csv"] = scoresCsv(*evaluation);
    return toValue(result);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(evaluation) { emscripten::function("evaluate", &evaluateSets); }

}  // namespace sparseye::wasm
