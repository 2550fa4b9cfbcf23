#include "photos.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "parallel.hpp"
#include "sparseye/image/resample.hpp"
#include "sparseye/image/window.hpp"

namespace sparseye::bench {

Photos load(const Preset& preset, const std::vector<cli::ImageFile>& files, const Change& change) {
  static std::deque<Photo> store;
  const Gallery describer(preset);
  const auto describe = [&](std::size_t i) {
    const Image image = change ? change(cli::readImage(files[i].path)) : cli::readImage(files[i].path);
    Photo photo{files[i].label};
    try {
      photo.probe = describer.describe(image);
      photo.sample = describer.prepare(image, photo.probe.subject);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::UnusableImage) throw;
    }
    return photo;
  };
  Photos photos;
  cli::forEachInOrder(
      files.size(), std::thread::hardware_concurrency(), describe,
      [&](std::size_t, std::future<Photo> photo) { photos.push_back(&store.emplace_back(photo.get())); });
  return photos;
}

Image mirrored(const Image& image) {
  RgbPlanes planes = resample(image, image.size);
  for (Plane& plane : planes) plane = mirror(plane);
  return imageFromPlanes(planes);
}

Photos operator+(Photos first, const Photos& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Photos where(const Photos& photos, const std::function<bool(const Photo&)>& wanted) {
  Photos chosen = photos;
  std::erase_if(chosen, [&](const Photo* photo) { return !wanted(*photo); });
  return chosen;
}

Photos someOfEach(const Photos& photos, std::size_t first, std::size_t count) {
  std::map<std::string, Photos> byPerson;
  for (const Photo* photo : photos) byPerson[photo->label].push_back(photo);
  Photos chosen;
  for (const auto& [label, own] : byPerson) {
    for (std::size_t k = 0; k < std::min(count, own.size()); ++k) chosen.push_back(own[(first + k) % own.size()]);
  }
  return chosen;
}

std::vector<std::string> peopleIn(const Photos& photos) {
  std::vector<std::string> labels;
  for (const Photo* photo : someOfEach(photos, 0, 1)) labels.push_back(photo->label);
  return labels;
}

}  // namespace sparseye::bench
