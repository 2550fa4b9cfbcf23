#include "commands/commands.hpp"
#include "console.hpp"
#include "io/npy.hpp"
#include "sparseye/analysis.hpp"

namespace sparseye::cli {
namespace {

Vector readVector(const std::optional<std::string>& path) {
  if (!path) return {};
  const Matrix values = readNpy(*path).values;
  if (values.cols() != 1) throw std::runtime_error(*path + " must hold one vector, but has several columns");
  return values;
}

}  // namespace

Status run(const AnalyseArguments& arguments) {
  const Dictionary dictionary(readNpy(arguments.dictionary).values);
  printJson(analyse(arguments.what, dictionary, readVector(arguments.signal), readVector(arguments.truth),
                    arguments.options));
  return Status::Success;
}

}  // namespace sparseye::cli
