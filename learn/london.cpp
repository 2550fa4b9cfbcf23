#include "london.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

#include "sparseye/channels/colour.hpp"
#include "sparseye/eyes/faces.hpp"
#include "sparseye/image/codec.hpp"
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
  return toGray(image);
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

std::vector<Sitting> readSittings(const fs::path& london, const std::vector<std::string>& people) {
  std::vector<Sitting> sittings;
  std::ifstream marks(london / "pupils.csv");
  for (std::string path, rest; std::getline(marks, path, ',') && std::getline(marks, rest);) {
    const fs::path file = london / path;
    if (!std::ranges::binary_search(people, file.parent_path().filename().string())) continue;
    std::ranges::replace(rest, ',', ' ');
    std::array<float, 4> pupils{};
    std::istringstream(rest) >> pupils[0] >> pupils[1] >> pupils[2] >> pupils[3];
    const Plane neutral = readGray(file);
    const Window span = Face{{Point(pupils[0], pupils[1]), Point(pupils[2], pupils[3])}}.span(sizeOf(neutral));
    sittings.push_back({{neutral, span}, {readGray(file.parent_path() / "smiling-front.jpg"), span}});
  }
  if (sittings.size() != people.size())
    throw std::runtime_error("pupils.csv does not mark everyone in " + london.string());
  return sittings;
}

}  // namespace sparseye::learn
