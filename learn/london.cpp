#include "london.hpp"

#include <fstream>
#include <set>

#include "sparseye/channels/colour.hpp"
#include "sparseye/image/codec.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye::learn {

namespace fs = std::filesystem;

std::vector<std::string> peopleToLearnFrom(const fs::path& london, const fs::path& heldOut) {
  std::set<std::string> people;
  for (const auto& entry : fs::directory_iterator(london / "left")) people.insert(entry.path().filename());
  for (const auto& entry : fs::recursive_directory_iterator(heldOut)) people.erase(entry.path().filename());
  return {people.begin(), people.end()};
}

Plane readGray(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  const Image image = decodeImage(Bytes(std::istreambuf_iterator<char>(stream), {}));
  return toGray(resample(image, image.size));
}

std::vector<Eye> readEyes(const fs::path& london, const std::vector<std::string>& people) {
  std::vector<Eye> eyes;
  for (const std::string side : {"left", "right"}) {
    for (const std::string& person : people) {
      const auto view = [&](const std::string& name) {
        const Plane crop = readGray(london / side / person / (name + ".jpg"));
        return side == "left" ? crop : mirror(crop);
      };
      eyes.push_back(
          {{view("neutral-front"), view("smiling-front")},
           {view("neutral-turned-a"), view("smiling-turned-a"), view("neutral-turned-b"), view("smiling-turned-b")}});
    }
  }
  return eyes;
}

}  // namespace sparseye::learn
