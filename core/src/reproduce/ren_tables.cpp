// The REN paper's Table 2, Figure 5 and Table 3.
#include <algorithm>

#include "evaluation/draws.hpp"
#include "reproduce/study.hpp"
#include "sparseye/evaluation/html.hpp"
#include "sparseye/wording.hpp"

namespace sparseye {
namespace {

using html::fixed;

constexpr std::size_t kPeople = 150;
constexpr int kEnrolled = 5;
constexpr int kDictionaries = 100;

struct Recogniser {
  std::string name;
  char panel = 'a';  // Of Figure 5.
  EvaluateOptions options;
  std::array<std::string, 6> printed;  // Sensitivity, false accepts, accuracy, threshold, AUC and EER.
};

EvaluateOptions ren(Space space) { return {PaperPreset{.space = space}}; }
EvaluateOptions named(const char* recogniser) { return {.recogniser = recogniser}; }

std::vector<Recogniser> recognisers() {
  const EvaluateOptions wright{PaperPreset{.space = Space::Gray}, {.solver = "lasso"}};
  const EvaluateOptions pillai{PaperPreset{.space = Space::Gray, .sectors = {2, 2}}, {.solver = "lasso"}};
  return {
      {"REN grey", 'a', ren(Space::Gray), {"90.05", "8.55", "90.99", "0.1553", "0.9643", "0.0904"}},
      {"REN texture", 'b', ren(Space::Texture), {"92.10", "1.89", "92.40", "0.0756", "0.9756", "0.0589"}},
      {"REN CT", 'c', ren(Space::Ct), {"99.90", "7.18", "98.77", "0.1641", "0.9994", "0.0018"}},
      {"REN CB", 'c', ren(Space::Cb), {"99.82", "7.37", "98.49", "0.2333", "0.9992", "0.0061"}},
      {"REN RGB", 'c', ren(Space::Rgb), {"99.83", "4.11", "99.31", "0.1670", "0.9990", "0.0020"}},
      {"REN HSV", 'c', ren(Space::Hsv), {"99.83", "2.13", "99.57", "0.1832", "0.9991", "0.0019"}},
      {"Wright grey", 'a', wright, {"84.70", "9.59", "85.14", "0.05642", "0.9307", "0.1529"}},
      {"Park LBP", 'b', named("park-lbp"), {"80.70", "9.99", "86.90", "0.7468", "0.9189", "0.1553"}},
      {"Park HOG", 'b', named("park-hog"), {"69.29", "9.99", "83.11", "0.6421", "0.8656", "0.2088"}},
      {"Park SIFT", 'b', named("park-sift"), {"86.00", "9.36", "88.96", "0.0477", "0.9453", "0.1232"}},
      {"Park fusion", 'c', named("park-fusion"), {"90.58", "9.99", "90.21", "0.1052", "0.9564", "0.0954"}},
      {"Bharadwaj GIST", 'b', named("bharadwaj-gist"), {"75.56", "9.99", "85.20", "0.7623", "0.8927", "0.1846"}},
      {"Bharadwaj ULBP", 'b', named("bharadwaj-ulbp"), {"85.82", "9.99", "88.61", "0.8673", "0.9259", "0.1311"}},
      {"Bharadwaj fusion", 'c', named("bharadwaj-fusion"), {"83.96", "9.99", "88.00", "0.8008", "0.9235", "0.1386"}},
      {"Pillai, 2 by 2 sectors", 'a', pillai},
      {"The robust preset", 'a', {RobustPreset{}}},
  };
}

// The first six recognisers, and their correlations above the diagonal of the paper's Table 3, row after row.
constexpr std::size_t kSpaces = 6;
constexpr std::array kPrintedCorrelations{"0.7173", "0.5331", "0.4272", "0.7139", "0.6230",
                                          "0.6041", "0.6285", "0.9776", "0.9043", "0.2206",
                                          "0.6134", "0.6146", "0.6146", "0.7213", "0.9180"};

/// Six images at random of each of the first 150 people who have so many.
std::vector<EvaluationImage> sixOfEach(const Study& study) {
  constexpr std::size_t kEach = kEnrolled + 1;
  std::vector<EvaluationImage> chosen;
  Draws draws(study.options.seed);
  for (std::vector<std::size_t>& person : groupByPerson(study.measured.images)) {
    if (person.size() < kEach || chosen.size() == kPeople * kEach) continue;
    draws.shuffle(person);
    for (const std::size_t image : std::span(person).first(kEach)) chosen.push_back(study.measured.images[image]);
  }
  if (chosen.size() < 2 * kEach) {
    throw Error(ErrorCode::InvalidArgument, "the REN paper's Table 2 needs at least two people with six images each");
  }
  return chosen;
}

std::vector<Exhibit::Cell> rowOf(const Recogniser& recogniser, const Metrics& metrics) {
  const double right = metrics.identification->rank1.value;
  std::array<std::string, 6> ours;
  ours.fill(kUnmeasured);
  if (const auto& sci = metrics.sciRoc) {
    const double sensitivity = sci->sensitivity.value;
    const auto reaches = [&](const OperatingPoint& point) { return point.trueAccepts >= sensitivity; };
    const double falseAccepts = std::ranges::find_if(sci->roc, reaches)->falseAccepts;
    const double accuracy = right * sensitivity + (1 - right) * (1 - falseAccepts);
    ours = {fixed(100 * sensitivity, 2),          fixed(100 * falseAccepts, 2), fixed(100 * accuracy, 2),
            fixed(sci->sensitivity.threshold, 4), fixed(sci->auc.value, 4),     fixed(sci->eer.value, 4)};
  }
  std::vector<Exhibit::Cell> row{{recogniser.name}, {fixed(100 * right, 1)}};
  for (std::size_t i = 0; i < ours.size(); ++i) row.push_back({ours.at(i), recogniser.printed.at(i)});
  row.push_back({metrics.verification ? fixed(metrics.verification->eer.value, 4) : kUnmeasured});
  return row;
}

/// Each trial's SCI, less the mean.
Vector centredResponses(std::span<const Trial> trials) {
  Vector responses(trials.size());
  std::ranges::transform(trials, responses.begin(), [](const Trial& trial) { return trial.sci.value_or(0); });
  return responses.array() - responses.mean();
}

Exhibit::Table correlations(std::span<const Recogniser> all, std::span<const Vector> responses) {
  Exhibit::Table table{"Pearson's correlation", {"Recogniser"}};
  for (const Recogniser& column : all.subspan(1, kSpaces - 1)) table.columns.push_back(column.name);
  table.columns.push_back(all.back().name);
  const auto between = [&](std::size_t a, std::size_t b) {
    const double scale = responses[a].norm() * responses[b].norm();
    return scale > 0 ? fixed(responses[a].dot(responses[b]) / scale, 4) : kUnmeasured;
  };
  std::size_t printed = 0;
  for (std::size_t a = 0; a < kSpaces; ++a) {
    auto& row = table.rows.emplace_back(a + 1);
    row.front().ours = all[a].name;
    for (std::size_t b = a + 1; b < kSpaces; ++b) row.push_back({between(a, b), kPrintedCorrelations.at(printed++)});
    row.push_back({between(a, all.size() - 1)});
  }
  return table;
}

Plot panel(const std::string& title) {
  return {title,
          {"Wrong answers accepted", Scale::Linear, true, 0, 1},
          {"Right answers accepted", Scale::Linear, true, 0.5, 1}};
}

}  // namespace

Exhibits renTable2(const Study& study) {
  const std::vector<EvaluationImage> chosen = sixOfEach(study);
  const Gallery cropper(PaperPreset{.space = Space::Gray});
  const auto images = prepareAll(chosen, [&](const Image& image) { return cropper.prepare(image, {}); }, study);
  const SplitOptions splits{kEnrolled, study.options.repeats.value_or(kDictionaries), study.options.seed};

  Exhibit::Table table{"At the best sensitivity with at most 10 % false accepts",
                       {"Recogniser", "Rank-1 (%)", "Sensitivity (%)", "False accepts (%)", "Accuracy (%)", "Threshold",
                        "AUC", "EER", "Verification EER"}};
  std::vector<Plot> panels{panel("(a) Grey images"), panel("(b) Single features"), panel("(c) Fusions")};
  std::vector<Vector> responses;
  std::vector<Recogniser> all = recognisers();
  for (Recogniser& recogniser : all) {
    study.hooks.onStage(recogniser.name);
    recogniser.options.split = splits;
    const Evaluation evaluation = evaluate(images, recogniser.options, {study.hooks.parallelFor}).value();
    table.rows.push_back(rowOf(recogniser, evaluation.metrics));
    responses.push_back(centredResponses(evaluation.trials));
    if (const auto& sci = evaluation.metrics.sciRoc) {
      Series& curve = panels[recogniser.panel - 'a'].series.emplace_back(Series{recogniser.name});
      for (const OperatingPoint& point : sci->roc) curve.points.push_back({point.falseAccepts, point.trueAccepts});
    }
  }
  return {{"REN Table 2: recognisers compared",
           {describeImages(study, images, chosen.size()) + ". Five of each person's six are enrolled, in " +
                counted(splits.repeats, "random split") + ". The paper's figures are for UBIRIS.v2.",
            "The paper's ROC asks whether a recogniser's confidence tells its right answers from its wrong ones, and "
            "every probe is enrolled. So it says nothing of strangers, a recogniser with few errors gives it little to "
            "go on, and one with none has no curve. Rank-1 and the verification EER are added to compare by."},
           {table}},
          {.title = "REN Figure 5: ROC curves", .plots = panels},
          {"REN Table 3: how the responses correlate",
           {"A response is the SCI that a recogniser's answer gathered, taken over the probes of Table 2."},
           {correlations(all, responses)}}};
}

}  // namespace sparseye
