// Times the lasso and the cartoon-texture split on the arrays that kernels.py puts in a folder, and leaves its answers
// there to be checked. One source builds natively and to WebAssembly.
#include <chrono>
#include <iostream>

#include "io/npy.hpp"
#include "sparseye/sparseye.hpp"

namespace {

using namespace sparseye;
using namespace sparseye::cli;

/// The least time of as many runs as fit in two seconds, and of at least two: the first fills the Gram cache.
double bestSeconds(const std::function<void()>& work) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::seconds(2);
  auto best = std::chrono::duration<double>::max();
  for (int run = 0; run < 2 || Clock::now() < deadline; ++run) {
    const auto start = Clock::now();
    work();
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  return best.count();
}

double timeLasso(const Path& folder, double l1) {
  const Coder coder{Dictionary(readNpy(folder / "atoms.npy").values)};
  const Matrix signals = readNpy(folder / "signals.npy").values;
  const CoderOptions options{.solver = "lasso", .l1 = l1};
  Matrix codes(coder.dictionary().size(), signals.cols());
  const double seconds = bestSeconds([&] {
    for (Index i = 0; i < signals.cols(); ++i) {
      codes.col(i) = coder.solve(coder.dictionary().correlate(signals.col(i)), options).coefficients;
    }
  });
  writeNpy(folder / "codes.npy", {codes});
  return seconds;
}

double timeTv(const Path& folder, const TvOptions& options) {
  const Plane image = readNpy(folder / "image.npy").values.cast<float>();
  CartoonTexture split;
  const double seconds = bestSeconds([&] { split = splitCartoonTexture(image, options); });
  writeNpy(folder / "cartoon.npy", {split.cartoon.cast<double>()});
  writeNpy(folder / "texture.npy", {split.texture.cast<double>()});
  return seconds;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 7) throw std::invalid_argument("usage: sparseye_bench FOLDER L1 LAMBDA THETA EDGE_WEIGHT ITERATIONS");
  const TvOptions tv{.lambda = std::stod(argv[3]),
                     .theta = std::stod(argv[4]),
                     .edgeWeight = std::stod(argv[5]),
                     .iterations = std::stoi(argv[6])};
  std::cout << vectorUnit() << ' ' << timeLasso(argv[1], std::stod(argv[2])) << ' ' << timeTv(argv[1], tv) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
