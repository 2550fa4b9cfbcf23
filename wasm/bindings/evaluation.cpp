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
  if (!sets["stored"].isUndefined()) {
    const Gallery gallery = Gallery::load(toBytes(sets["stored"]));  // The file's bytes are freed here.
    images = photosOf(gallery);
  }
  for (const auto& [key, role] : kRoles) {
    for (const val& entry : emscripten::vecFromJSArray<val>(sets[key])) {
      images.push_back({entry["name"].as<std::string>(), entry["label"].as<std::string>(), role,
                        [source = entry["image"]] { return toImage(source); }});
    }
  }
  return images;
}

/// The comparer of the second module.
class LoadedComparer final : public Comparer {
 public:
  LoadedComparer(val module, const std::string& name) : module_(std::move(module)) {
    valueOf(module_.call<val>("start", name));
  }

  std::size_t add(const Plane& picture) override {
    return valueOf(module_.call<val>("add", toTypedArray(picture.data(), picture.size()))).as<std::size_t>();
  }

  std::vector<double> compare(std::size_t probe, std::span<const std::size_t> enrolled) override {
    const val outcome = module_.call<val>("compare", probe, toTypedArray(enrolled.data(), enrolled.size()));
    return emscripten::convertJSArrayToNumberVector<double>(valueOf(outcome));
  }

 private:
  // The name and the pictures are checked on this side, so only memory can fail on that one.
  static val valueOf(const val& outcome) {
    if (!outcome["code"].isUndefined()) throw std::bad_alloc();
    return outcome["value"];
  }

  val module_;
};

/// `carryOn` must not throw. The value is null when it cancels.
val evaluateSets(const val& sets, const std::string& settings, const val& carryOn, const val& comparisons) {
  return attempt([&] {
    const auto onProgress = [&](const EvaluationProgress& progress) {
      return carryOn(progress.done, progress.total).as<bool>();
    };
    const EvaluateOptions options = evaluateOptionsFromJson(parseOptions(settings));
    const auto comparer =
        options.isSparse() ? nullptr : std::make_unique<LoadedComparer>(comparisons, options.recogniser);
    const auto evaluation = evaluateWith(comparer.get(), toImages(sets), options, {.onProgress = onProgress});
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
