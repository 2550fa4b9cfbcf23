#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/npy.hpp"
#include "io/sources.hpp"

namespace sparseye::cli {

Status run(const DecomposeArguments& arguments) {
  const DecomposeOptions options = decomposeOptionsFromJson(arguments.options);
  const Image image = about(arguments.image, [&] { return readImage(arguments.image); });
  const Decomposition decomposition = decompose(image, options);

  const Path folder = arguments.folder;
  const auto pictureOf = [&](const Channel& channel) { return folder / (channel.name + ".png"); };
  for (const Channel& channel : decomposition.channels) {
    refuseToOverwrite(arguments.image, pictureOf(channel));
  }
  std::filesystem::create_directories(folder);
  for (const Channel& channel : decomposition.channels) {
    writeFile(pictureOf(channel), asText(encodePng(imageFromPlane(channel.plane, channel.low, channel.high))));
    if (arguments.npy) writeNpy(folder / (channel.name + ".npy"), {.values = channel.plane.cast<double>().matrix()});
  }

  const Size size = sizeOf(decomposition.channels.front().plane);
  out() << "Wrote " << counted(decomposition.channels.size(), "channel") << " of the image at " << size.width << "x"
        << size.height << " to " << arguments.folder
        << ". Cartoon and texture: " << counted(static_cast<std::size_t>(decomposition.tv.iterations), "iteration")
        << ", duality gap " << decomposition.tv.gap << ".\n";
  return Status::Success;
}

}  // namespace sparseye::cli
