#pragma once

#include <filesystem>

#include "sparseye/error.hpp"
#include "sparseye/image/codec.hpp"

namespace sparseye::cli {

using Path = std::filesystem::path;

/// Its errors give the cause alone. `about` adds the file's name.
Bytes readFile(const Path& path, std::uintmax_t maxBytes);

void writeFile(const Path& path, std::string_view contents);

/// Throws if both paths lead to one file.
void refuseToOverwrite(const Path& input, const Path& output);

/// Unless `succeeded`, throws "`failure`: " and errno's description.
void checkSystemCall(bool succeeded, const std::string& failure);

/// Runs `work`, and puts the path in front of any error from it.
template <class Work>
auto about(const Path& path, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(error.code(), path.string() + ": " + error.what());
  } catch (const std::system_error& error) {
    throw std::runtime_error(path.string() + ": " + error.what());
  }
}

inline std::string_view asText(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

}  // namespace sparseye::cli
