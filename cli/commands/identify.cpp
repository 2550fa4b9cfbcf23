#include <cmath>
#include <iomanip>
#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"
#include "io/sources.hpp"
#include "parallel.hpp"
#include "preset_choice.hpp"
#include "probes.hpp"

namespace sparseye::cli {
namespace {

void printVotes(const Identification& result) {
  for (const ChannelVote& vote : result.channels) {
    out() << "    " << std::left << std::setw(14) << vote.channel << std::right;
    if (vote.sci) out() << "SCI " << *vote.sci << "  ";
    out() << printable(vote.label.value_or("no vote")) << (vote.retained ? "\n" : " (not counted)\n");
  }
}

void printText(const std::string& subject, const Identification& result, bool details) {
  out() << std::fixed << std::setprecision(3)
        << printable(subject + ": " + result.label.value_or("unknown. " + result.reason)) << '\n';
  for (const Candidate& candidate : result.candidates) {
    out() << "    score " << candidate.score << "  residual " << candidate.residual << "  "
          << printable(candidate.label) << '\n';
  }
  if (details) printVotes(result);
  if (result.milliseconds) out() << "    took " << result.milliseconds->total << " ms\n";
  out().flush();
}

void printEachFace(const Path& path, const Identification& result, bool details) {
  if (result.faces.empty()) printText(path.string(), result, details);
  for (std::size_t index = 0; index < result.faces.size(); ++index) {
    const std::vector<EyeBox>& eyes = result.faces[index].subject.eyes;
    const auto between = [&](double EyeBox::* axis) {
      return std::to_string(std::lround((eyes.front().*axis + eyes.back().*axis) / 2));
    };
    const std::string place = " at (" + between(&EyeBox::x) + ", " + between(&EyeBox::y) + ")";
    printText(path.string() + ", face " + std::to_string(index + 1) + place, result.faces[index], details);
  }
}

void printObject(const Path& path, const Json& fields) {
  Json object{{"path", path.string()}};
  object.update(fields);
  printJson(object);
}

/// Whether every other image would fail in the same way.
bool isFatal(const std::runtime_error& error) {
  const auto* known = dynamic_cast<const Error*>(&error);
  return known != nullptr && (known->code() == ErrorCode::EmptyGallery || known->code() == ErrorCode::InvalidArgument);
}

Status identifyEach(const Gallery& gallery, const std::vector<ImageFile>& probes, const IdentifyOptions& options,
                    const IdentifyArguments& arguments) {
  bool allRead = true;
  ProgressLine progress("Identified", probes.size());
  const auto identify = [&](std::size_t index) { return gallery.identify(readImage(probes[index].path), options); };
  forEachInOrder(probes.size(), arguments.threads, identify,
                 [&](std::size_t index, std::future<Identification> result) {
                   const Path& path = probes[index].path;
                   try {
                     if (arguments.json) {
                       printObject(path, toJson(result.get()));
                     } else {
                       printEachFace(path, result.get(), options.details);
                     }
                   } catch (const std::runtime_error& error) {
                     if (isFatal(error)) throw;
                     if (arguments.json) printObject(path, {{"error", error.what()}});
                     printProblem(path.string() + ": " + error.what());
                     allRead = false;
                   }
                   progress.advance();
                 });
  return successIf(allRead);
}

Status identifyTogether(const Gallery& gallery, const std::vector<ImageFile>& images, const IdentifyOptions& options,
                        const IdentifyArguments& arguments) {
  const Probes probes = describeAll(gallery, images, arguments.threads);
  Json object{{"paths", probes.paths}};
  if (!probes.errors.empty()) object["errors"] = probes.errors;
  if (probes.usable.empty()) {
    object["error"] = "no image could be used";
  } else if (arguments.json) {
    object.update(toJson(gallery.identify(probes.usable, options)));
  } else {
    printText(counted(probes.usable.size(), "image"), gallery.identify(probes.usable, options), options.details);
  }
  if (arguments.json) printJson(object);
  return successIf(probes.errors.empty());
}

}  // namespace

Status run(const IdentifyArguments& arguments) {
  const IdentifyOptions options = identifyOptionsFromJson(arguments.options);
  validate(options.coder);
  Gallery gallery = readGallery(arguments.gallery);
  const std::vector<ImageFile> probes = findImages(arguments.sources);
  if (const Preset preset = changePreset(gallery.preset(), arguments.preset); preset != gallery.preset()) {
    gallery = gallery.withPreset(preset, onThreads(arguments.threads));
  }
  return (arguments.together ? identifyTogether : identifyEach)(gallery, probes, options, arguments);
}

}  // namespace sparseye::cli
