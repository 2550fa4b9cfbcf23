#pragma once

#include "values.hpp"

/// Samples and probes as plain values, so that one instance of the module can make them and another use them.
namespace sparseye::wasm {

inline val fromSample(const Sample& sample) {
  val result = toValue({{"eyes", Json::array()}, {"notices", sample.notices}});
  for (const auto& [crop, framing, features] : sample.eyes) {
    val eye = toValue({{"side", static_cast<int>(framing.side)}, {"box", framing.box}});
    eye.set("crop", toTypedArray(crop));
    eye.set("features", toTypedArray(features));
    result["eyes"].call<void>("push", eye);
  }
  return result;
}

inline Sample toSample(const val& value) {
  Sample sample{.notices = emscripten::vecFromJSArray<std::string>(value["notices"])};
  for (const val& eye : emscripten::vecFromJSArray<val>(value["eyes"])) {
    const Framing framing{static_cast<Side>(eye["side"].as<int>()), eye["box"].as<float>()};
    sample.eyes.push_back({toBytes(eye["crop"]), framing, toBytes(eye["features"])});
  }
  return sample;
}

inline val fromProbes(const std::vector<Probe>& probes) {
  val result = val::array();
  for (const Probe& probe : probes) {
    const val face = toValue({{"eyes", Json::array()},
                              {"subject", toJson(probe.subject).dump()},
                              {"milliseconds", probe.milliseconds},
                              {"fault", probe.fault}});
    for (const Features& eye : probe.eyes) face["eyes"].call<void>("push", toTypedArray(eye));
    result.call<void>("push", face);
  }
  return result;
}

inline std::vector<Probe> toProbes(const val& value) {
  std::vector<Probe> probes;
  for (const val& face : emscripten::vecFromJSArray<val>(value)) {
    Probe probe{.subject = subjectFromJson(parseOptions(face["subject"].as<std::string>())),
                .milliseconds = face["milliseconds"].as<double>(),
                .fault = face["fault"].as<std::string>()};
    for (const val& eye : emscripten::vecFromJSArray<val>(face["eyes"])) probe.eyes.push_back(toBytes(eye));
    probes.push_back(std::move(probe));
  }
  return probes;
}

}  // namespace sparseye::wasm
