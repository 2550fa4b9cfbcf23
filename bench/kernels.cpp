// Times a solver or the cartoon-texture split on the arrays that the Python benchmarks put in a folder, and leaves its
// answers there to be checked. One source builds natively and to WebAssembly.
#include <iostream>

#include "io/npy.hpp"
#include "sparseye/json.hpp"
#include "sparseye/sparseye.hpp"
#include "timing.hpp"

namespace {

using namespace sparseye;
using namespace sparseye::bench;
using namespace sparseye::cli;

double timeSolver(const Path& folder, const Json& settings) {
  const CoderOptions options = coderOptionsFromJson(settings);
  const Coder coder{Dictionary(readNpy(folder / "atoms.npy").values)};
  const Matrix signals = readNpy(folder / "signals.npy").values;
  Matrix codes(coder.dictionary().size(), signals.cols());
  const double seconds = bestSeconds([&] {
    for (Index column = 0; column < signals.cols();) {
      const auto batch = signals.middleCols(column, std::min(Dictionary::kBatch, signals.cols() - column));
      for (const Signal& signal : coder.dictionary().correlateAll(batch)) {
        codes.col(column++) = coder.solve(signal, options).coefficients;
      }
    }
  });
  writeNpy(folder / "codes.npy", {codes});
  return seconds;
}

double timeTv(const Path& folder, const Json& settings) {
  const TvOptions options{settings.at("lambda"), settings.at("theta"), settings.at("edgeWeight"),
                          settings.at("iterations")};
  const Plane image = readNpy(folder / "image.npy").values.cast<float>();
  CartoonTexture split;
  const double seconds = bestSeconds([&] { split = splitCartoonTexture(image, options); });
  writeNpy(folder / "cartoon.npy", {split.cartoon.cast<double>()});
  writeNpy(folder / "texture.npy", {split.texture.cast<double>()});
  return seconds;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments == std::vector<std::string>{"limits"}) {
    printLimits();
  } else if (arguments.size() == 3) {
    const auto time = arguments[0] == "tv" ? timeTv : timeSolver;
    std::cout << vectorUnit() << ' ' << time(arguments[1], Json::parse(arguments[2])) << '\n';
  } else {
    throw std::invalid_argument("usage: sparseye_bench (limits | solve FOLDER JSON | tv FOLDER JSON)");
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
