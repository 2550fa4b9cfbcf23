#include "probes.hpp"

#include "console.hpp"
#include "parallel.hpp"

namespace sparseye::cli {

Probes describeAll(const Gallery& gallery, const std::vector<ImageFile>& images, std::size_t threads) {
  Probes probes;
  ProgressLine progress("Read", images.size());
  const auto describe = [&](std::size_t index) { return gallery.describe(readImage(images[index].path)); };
  forEachInOrder(images.size(), threads, describe, [&](std::size_t index, std::future<Probe> probe) {
    const std::string path = images[index].path.string();
    try {
      probes.usable.push_back(probe.get());
      probes.paths.push_back(path);
    } catch (const std::runtime_error& error) {
      printProblem(path + ": " + error.what());
      probes.errors.push_back({{"path", path}, {"error", error.what()}});
    }
    progress.advance();
  });
  return probes;
}

}  // namespace sparseye::cli
