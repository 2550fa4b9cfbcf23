#include <algorithm>

#include "sparseye/error.hpp"
#include "sparseye/json.hpp"

namespace sparseye {
namespace {

constexpr std::array<std::string_view, 7> namesOf(Space /*tag*/) {
  return {"gray", "texture", "ct", "rgb", "cb", "hsv", "all"};
}
constexpr std::array<std::string_view, 6> namesOf(Algorithm /*tag*/) {
  return {"active-set", "gradient-projection", "homotopy", "ista", "fista", "interior-point"};
}

// Each struct lists its fields once, for reading and writing alike.

void fields(Size& size, auto&& visit) {
  visit("width", size.width);
  visit("height", size.height);
}

void fields(EyeBox& box, auto&& visit) {
  visit("x", box.x);
  visit("y", box.y);
  visit("width", box.width);
  visit("angle", box.angle);
}

void fields(TvOptions& options, auto&& visit) {
  visit("lambda", options.lambda);
  visit("theta", options.theta);
  visit("edgeWeight", options.edgeWeight);
  visit("iterations", options.iterations);
}

void fields(DecomposeOptions& options, auto&& visit) {
  visit("maxSide", options.maxSide);
  visit("tv", options.tv);
}

void fields(RobustPreset& /*preset*/, auto&& /*visit*/) {}

void fields(PaperPreset& preset, auto&& visit) {
  visit("space", preset.space);
  visit("size", preset.size);
  visit("tv", preset.tv);
  visit("centre", preset.centre);
  visit("minSci", preset.minSci);
  visit("sectors", preset.sectors);
}

void fields(PixelsPreset& preset, auto&& visit) {
  visit("size", preset.size);
  visit("components", preset.components);
  visit("minSci", preset.minSci);
}

void fields(CalibrateOptions& options, auto&& visit) { visit("falseAcceptRate", options.falseAcceptRate); }

void settings(CoderOptions& options, auto&& visit) {
  visit("l1", options.l1);
  visit("l2", options.l2);
  visit("gamma", options.gamma);
  visit("rounds", options.rounds);
  visit("nonNegative", options.nonNegative);
  visit("algorithm", options.algorithm);
  visit("sparsity", options.sparsity);
  visit("alpha", options.alpha);
  visit("power", options.power);
  visit("prototypes", options.prototypes);
  visit("firstStage", options.firstStage);
  visit("secondStage", options.secondStage);
  visit("basis", options.basis);
  visit("tolerance", options.tolerance);
  visit("maxIterations", options.maxIterations);
  visit("refit", options.refit);
  visit("screen", options.screen);
  visit("errorTerm", options.errorTerm);
}

void fields(CoderOptions& options, auto&& visit) {
  visit("solver", options.solver);
  settings(options, visit);
}

void fields(IdentifyOptions& options, auto&& visit) {
  visit("method", options.coder.solver);
  visit("top", options.top);
  visit("details", options.details);
  settings(options.coder, visit);
}

std::string joined(std::span<const std::string_view> names) {
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text;
}

void expect(bool holds, const Json& json, std::string_view key, const std::string& rule) {
  if (holds) return;
  const std::string value = json.is_structured() ? std::string("an ") + json.type_name()
                                                 : json.dump(-1, ' ', false, Json::error_handler_t::replace);
  throw Error(ErrorCode::InvalidArgument, std::string(key) + " is " + value + ", but must be " + rule);
}

std::size_t readChoice(const Json& json, std::string_view key, std::span<const std::string_view> names) {
  const auto match = std::ranges::find(names, json.is_string() ? json.get<std::string>() : "");
  expect(match != names.end(), json, key, "one of " + joined(names));
  return static_cast<std::size_t>(match - names.begin());
}

template <class T>
void read(const Json& json, std::string_view key, T& value, std::initializer_list<std::string_view> others = {}) {
  if constexpr (std::same_as<T, bool>) {
    expect(json.is_boolean(), json, key, "true or false");
    value = json.get<bool>();
  } else if constexpr (std::same_as<T, int>) {
    const double number = json.is_number() ? json.get<double>() : 0.5;
    expect(number == std::trunc(number) && std::abs(number) < 2e9, json, key, "a whole number");
    value = static_cast<int>(number);
  } else if constexpr (std::same_as<T, double>) {
    expect(json.is_number(), json, key, "a number");
    value = json.get<double>();
  } else if constexpr (std::same_as<T, std::string>) {
    expect(json.is_string(), json, key, "a string");
    value = json.get<std::string>();
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(readChoice(json, key, namesOf(T{})));
  } else if constexpr (requires { value.has_value(); }) {
    read(json, key, value.emplace());
  } else {
    expect(json.is_object(), json, key, "an object");
    std::vector<std::string_view> known = others;
    fields(value, [&](std::string_view field, auto& member) {
      known.push_back(field);
      if (const auto entry = json.find(field); entry != json.end()) read(*entry, field, member);
    });
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
      if (std::ranges::count(known, entry.key()) > 0) continue;
      throw Error(ErrorCode::InvalidArgument,
                  "\"" + entry.key() + "\" is not among " + std::string(key) + ": " + joined(known));
    }
  }
}

template <class T>
Json write(T value) {
  if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
    return value;
  } else if constexpr (requires { value.has_value(); }) {
    return value ? write(*value) : Json();
  } else if constexpr (std::is_enum_v<T>) {
    return namesOf(value).at(static_cast<std::size_t>(value));
  } else {
    Json object = Json::object();
    fields(value, [&](const char* field, const auto& member) { object[field] = write(member); });
    return object;
  }
}

template <class T>
T readOptions(const Json& json) {
  T options;
  read(json, "the options", options);
  return options;
}

}  // namespace

Preset presetFromJson(const Json& json) {
  const std::array<Preset, 3> presets{RobustPreset{}, PaperPreset{}, PixelsPreset{}};
  std::array<std::string_view, presets.size()> names;
  std::ranges::transform(presets, names.begin(), [](const Preset& preset) { return name(preset); });

  Preset preset = json.contains("preset") ? presets.at(readChoice(json["preset"], "preset", names)) : Preset{};
  const std::string key = "the options of the " + std::string(name(preset)) + " preset";
  std::visit([&](auto& options) { read(json, key, options, {"preset"}); }, preset);
  return preset;
}

DecomposeOptions decomposeOptionsFromJson(const Json& json) { return readOptions<DecomposeOptions>(json); }
CoderOptions coderOptionsFromJson(const Json& json) { return readOptions<CoderOptions>(json); }
IdentifyOptions identifyOptionsFromJson(const Json& json) { return readOptions<IdentifyOptions>(json); }
CalibrateOptions calibrateOptionsFromJson(const Json& json) { return readOptions<CalibrateOptions>(json); }

Subject subjectFromJson(const Json& json) {
  expect(json.is_array(), json, "eyes", "an array");
  Subject subject;
  for (const Json& eye : json) read(eye, "an eye's fields", subject.eyes.emplace_back());
  return subject;
}

Json toJson(const Subject& subject) {
  Json eyes = Json::array();
  for (const EyeBox& eye : subject.eyes) eyes.push_back(write(eye));
  return eyes;
}

Json toJson(const Preset& preset) {
  Json json{{"preset", name(preset)}};
  json.update(std::visit([](const auto& options) { return write(options); }, preset));
  return json;
}

Json toJson(const DecomposeOptions& options) { return write(options); }
Json toJson(const CoderOptions& options) { return write(options); }

}  // namespace sparseye
