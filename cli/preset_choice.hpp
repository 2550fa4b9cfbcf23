#pragma once

#include "sparseye/json.hpp"

namespace sparseye::cli {

/// `base` with the options that the user gave. Naming another preset starts from that preset's defaults.
inline Preset changePreset(const Preset& base, const Json& changes) {
  const std::string baseName(name(base));
  Json options = changes.value("preset", baseName) == baseName ? toJson(base) : Json::object();
  options.merge_patch(changes);
  return presetFromJson(options);
}

}  // namespace sparseye::cli
