#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"
#include "io/sources.hpp"
#include "parallel.hpp"
#include "preset_choice.hpp"
#include "sparseye/recognition/limits.hpp"

namespace sparseye::cli {
namespace {

std::vector<ImageFile> labelledImages(const EnrollArguments& arguments) {
  std::vector<ImageFile> images = findImages(arguments.sources);
  if (arguments.label) {
    for (ImageFile& image : images) {
      // Overriding would merge a whole folder of people into one.
      if (!image.label.empty() && asKept(image.label) != asKept(*arguments.label)) {
        throw std::runtime_error(image.path.string() + ": its subfolder or list labels it \"" + image.label +
                                 "\"; drop --label, or name the images or their own folders");
      }
      image.label = *arguments.label;
    }
  }
  if (std::ranges::all_of(images, &std::string::empty, &ImageFile::label)) {
    throw std::runtime_error(
        "the images have no label; pass --label NAME, a folder with one subfolder per person, or a list with a "
        "label column");
  }
  return images;
}

Gallery openOrCreate(const EnrollArguments& arguments) {
  if (!std::filesystem::exists(arguments.gallery)) return Gallery(changePreset({}, arguments.preset));
  Gallery gallery = readGallery(arguments.gallery);
  if (changePreset(gallery.preset(), arguments.preset) != gallery.preset()) {
    throw std::runtime_error(arguments.gallery + ": it keeps the preset it was made with, " +
                             toJson(gallery.preset()).dump() +
                             "; drop the preset options here, or give them to identify or to a new gallery");
  }
  return gallery;
}

Sample prepareFace(const Gallery& gallery, const Image& image, std::optional<std::size_t> face) {
  if (face) {
    const std::vector<Subject> faces = findSubjects(image);
    if (*face <= faces.size()) return gallery.prepare(image, faces[*face - 1]);
    throw std::runtime_error("it has no face " + std::to_string(*face) + ": it shows " + counted(faces.size(), "face"));
  }
  try {
    return gallery.prepare(image);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::SeveralFaces) throw;
    throw Error(error.code(), std::string(error.what()) + " with --face N, numbered from 1 for the largest");
  }
}

}  // namespace

Status run(const EnrollArguments& arguments) {
  const std::vector<ImageFile> images = labelledImages(arguments);
  checkGallerySize(images.size());
  GalleryUpdate update(arguments.gallery);
  Gallery gallery = openOrCreate(arguments);
  const Gallery preparer(gallery.preset());  // `gallery` changes while the threads work.

  std::size_t added = 0;
  std::size_t failed = 0;
  ProgressLine progress("Enrolled", images.size());
  const auto prepare = [&](std::size_t index) {
    if (images[index].label.empty()) throw std::runtime_error("it has no label: no subfolder or list cell names it");
    return prepareFace(preparer, readImage(images[index].path), arguments.face);
  };
  forEachInOrder(images.size(), arguments.threads, prepare, [&](std::size_t index, std::future<Sample> sample) {
    const auto& [path, label] = images[index];
    try {
      const Enrolment enrolment = gallery.enroll(label, sample.get());
      for (const std::string& notice : enrolment.notices) out() << printable(path.string() + ": " + notice) << '\n';
      if (enrolment.added) ++added;
    } catch (const std::runtime_error& error) {
      printProblem(path.string() + ": " + error.what());
      ++failed;
    }
    progress.advance();
  });

  if (added > 0) update.commit(gallery);
  out() << "Enrolled " << counted(added, "image");
  if (const std::size_t known = images.size() - added - failed) out() << "; " << known << " already there";
  if (failed > 0) out() << "; " << failed << " failed";
  out() << ". " << arguments.gallery << " holds " << counted(gallery.records().size(), "image") << ".\n";
  return successIf(failed == 0);
}

}  // namespace sparseye::cli
