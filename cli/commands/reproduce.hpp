#pragma once

#include "commands/commands.hpp"
#include "sparseye/reproduce/reproduce.hpp"

namespace sparseye::cli {

struct ReproduceArguments {
  std::optional<std::string> source;
  std::string report = "reproduction.html";
  ReproduceOptions options;
  std::size_t threads = 1;
};
Status run(const ReproduceArguments& arguments);

}  // namespace sparseye::cli
