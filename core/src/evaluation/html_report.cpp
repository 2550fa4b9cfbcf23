#include <algorithm>
#include <set>

#include "evaluation/summary.hpp"
#include "recognition/pipeline.hpp"
#include "sparseye/evaluation/html.hpp"
#include "sparseye/evaluation/json.hpp"
#include "sparseye/evaluation/report.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

using html::escape;
using html::fill;

constexpr int kThumbnailSide = 160;
constexpr int kThumbnailQuality = 85;

std::string noticeList(const Evaluation& evaluation) {
  std::string items;
  for (const std::string& notice : evaluation.notices) items += fill("<li>{}</li>", {escape(notice)});
  return items.empty() ? "" : fill("<ul class=notices>{}</ul>\n", {items});
}

std::string figureCards(const Metrics& metrics) {
  std::string cards;
  for (const auto& [title, basis, figures] : sectionsOf(metrics)) {
    std::string rows;
    for (const auto& [name, value, interval, threshold] : figures) {
      rows += fill("<tr><th scope=row>{} <small>{}</small><td class=number><b>{}</b><td class='number quiet'>{}",
                   {escape(name), threshold.empty() ? "" : "(" + threshold + ")", value, interval});
    }
    cards += fill("<section><h3>{}</h3><p class=quiet>{}</p><table>{}</table></section>\n",
                  {escape(title), escape(basis), rows});
  }
  return fill("<h2>Figures</h2><p class=quiet>{}</p><div class='cards wide'>\n{}</div>\n", {kAboutIntervals, cards});
}

std::string plotCards(const Metrics& metrics) {
  std::string cards;
  for (const Plot& plot : plots(metrics)) cards += fill("<div>{}</div>\n", {toSvg(plot)});
  if (cards.empty()) return "";
  return fill(
      "<h2>Curves</h2><p class=quiet>A point beyond an axis is drawn on its edge. Where scores tie, the equal error "
      "rate lies between two points of its curve.</p><div class=cards>\n{}</div>\n",
      {cards});
}

/// Whatever the recogniser was given, a report shows one eye of a face, or a picture that `robust` takes for an eye.
Image eyeOf(const Image& image) {
  const Subject subject = subjectsFor(RobustPreset{}, image).front();
  const Crop crop = cropEyes(image, subject).front();
  if (subject.eyes.empty() && !describe(RobustPreset{}, crop).fault.empty()) {
    throw Error(ErrorCode::UnusableImage, "not shown, since no eye was found in it");
  }
  return crop.withoutMargin();
}

std::string picture(const EvaluationImage& source, const std::string& caption) {
  std::string url;
  try {
    const Image image = eyeOf(source.read());
    url = html::jpegUrl(
        encodeJpeg(imageFromPlanes(resample(image, fitWithin(image.size, kThumbnailSide))), kThumbnailQuality));
  } catch (const std::runtime_error& error) {
    // The file may have gone since it was scored, which is no reason to lose the results.
    return fill("<figure>{}: {}<figcaption>{}</figcaption></figure>",
                {escape(source.name), escape(error.what()), caption});
  }
  return fill(R"(<figure><img src="{}" alt="{}" title="{}"><figcaption>{}</figcaption></figure>)",
              {url, escape(source.name), escape(source.name), caption});
}

std::string confusionCard(const Evaluation& evaluation, const Trial& trial) {
  const auto matchPicture = [&](const Match& match) {
    return picture(
        evaluation.images[match.image],
        fill("<b>{}</b><br>score {}", {escape(evaluation.people[match.person]), html::fixed(match.score, 3)}));
  };
  const Match* mate = trial.mate();
  const Match& best = trial.matches.front();
  const std::string& label = evaluation.people[trial.person];
  std::string pictures = picture(evaluation.images[trial.image], "The probe") + matchPicture(best);
  if (mate != nullptr && mate->score != kNoScore) pictures += matchPicture(*mate);
  return fill(
      "<section><h3>{}{} resembles {}</h3><p class=quiet>{}{}</p><div class=pictures>{}</div>"
      "</section>\n",
      {mate == nullptr ? "Stranger " : "", escape(label), escape(evaluation.people[best.person]),
       trial.named ? "<b>Wrongly named</b>" : "Called unknown",
       trial.threshold == kNoScore ? "" : ", at a threshold of " + html::fixed(trial.threshold, 3), pictures});
}

std::string confusionCards(const Evaluation& evaluation) {
  std::string cards;
  for (const Trial* trial : worstConfusions(evaluation.trials)) cards += confusionCard(evaluation, *trial);
  if (cards.empty()) return "<h2>Worst confusions</h2><p>No probe had the wrong person as its best match.</p>\n";
  return fill(
      "<h2>Worst confusions</h2><p class=quiet>The highest scores for a wrong best match. Each shows the probe, "
      "the nearest image of that match and, if enrolled, of the right person.</p><div class=cards>\n{}</div>\n",
      {cards});
}

std::string refusalTable(const Evaluation& evaluation) {
  std::string rows;
  for (const auto& [index, refusal] : evaluation.refusals) {
    const EvaluationImage& image = evaluation.images[index];
    rows += fill("<tr><td>{}<td>{}<td>{}\n", {escape(image.name), escape(image.label), escape(refusal.reason)});
  }
  if (rows.empty()) return "";
  return fill("<h2>Refused images</h2><table><tr class=quiet><th>Image<th>Label<th>Reason\n{}</table>\n", {rows});
}

std::string presetSection(const EvaluateOptions& options) {
  if (!options.isSparse()) return "";
  return fill("<h2>Preset</h2><p><code>{}</code></p>\n", {escape(toJson(options.preset).dump())});
}

}  // namespace

std::vector<const Trial*> worstConfusions(std::span<const Trial> trials, std::size_t count) {
  std::vector<const Trial*> wrong;
  for (const Trial& trial : trials) {
    if (!trial.refused() && trial.matches.front().person != trial.person) wrong.push_back(&trial);
  }
  std::ranges::stable_sort(wrong, std::greater(), [](const Trial* trial) { return trial->matches.front().score; });
  std::vector<const Trial*> worst;
  std::set<std::pair<std::uint32_t, std::uint32_t>> pairs;
  for (const Trial* trial : wrong) {
    if (worst.size() < count && pairs.emplace(trial->person, trial->matches.front().person).second)
      worst.push_back(trial);
  }
  return worst;
}

std::string htmlReport(const Evaluation& evaluation) {
  return html::page("Sparseye evaluation",
                    fill("<p>{}</p>\n{}{}{}{}{}{}",
                         {escape(describeProtocol(evaluation)), noticeList(evaluation), figureCards(evaluation.metrics),
                          plotCards(evaluation.metrics), confusionCards(evaluation), refusalTable(evaluation),
                          presetSection(evaluation.options)}));
}

}  // namespace sparseye
