#include "io/files.hpp"

#include <fstream>

namespace sparseye::cli {

void checkSystemCall(bool succeeded, const std::string& failure) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), failure);
}

Bytes readFile(const Path& path, std::uintmax_t maxBytes) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure) throw std::system_error(failure, "cannot read the file");
  if (size > maxBytes) {
    throw Error(ErrorCode::TooLarge,
                "the file is larger than the limit of " + std::to_string(maxBytes >> 20U) + " MiB");
  }
  Bytes bytes(size);
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size));
  checkSystemCall(file.good(), "cannot read the file");
  return bytes;
}

void writeFile(const Path& path, std::string_view contents) {
  std::ofstream file(path, std::ios::binary);
  about(path, [&] { checkSystemCall((file << contents).flush().good(), "cannot write the file"); });
}

void refuseToOverwrite(const Path& input, const Path& output) {
  std::error_code missing;
  if (std::filesystem::equivalent(input, output, missing)) {
    throw std::runtime_error(input.string() + ": the output would overwrite it; send the output elsewhere");
  }
}

}  // namespace sparseye::cli
