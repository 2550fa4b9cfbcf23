#include "fixtures.hpp"
#include "sparseye/evaluation/html.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {
namespace {

using testing::samples;

EvaluateOptions quick() { return {.preset = PixelsPreset{.size = {12, 11}}}; }

std::vector<EvaluationImage> imagesOf(std::initializer_list<std::pair<const char*, Role>> folders) {
  std::vector<EvaluationImage> images;
  for (const auto& [folder, role] : folders) {
    for (const auto& sample : samples(folder)) {
      images.push_back({std::to_string(images.size()), sample.label, role, [image = sample.image] { return image; }});
    }
  }
  return images;
}

std::vector<EvaluationImage> givenLists() {
  return imagesOf({{"enrolled", Role::Enrolled}, {"probes", Role::Probe}, {"strangers", Role::Probe}});
}

Image blank() { return testing::flatImage({64, 64}, 128); }

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

TEST(Evaluate, ScoresAsTheGalleryDoes) {
  const Evaluation evaluation = *evaluate(givenLists(), quick());
  EXPECT_EQ(evaluation.metrics.probes, 20);
  EXPECT_EQ(evaluation.metrics.strangers, 24);
  const Gallery gallery = testing::galleryOf(samples("enrolled"), quick().preset);
  for (const Trial& trial : evaluation.trials) {
    const Identification result = gallery.identify(evaluation.images[trial.image].read());
    EXPECT_EQ(trial.matches.front().score, result.candidates.front().score);
    EXPECT_EQ(evaluation.people[trial.matches.front().person], result.candidates.front().label);
    EXPECT_EQ(trial.named.has_value(), result.label.has_value());
  }
}

TEST(Evaluate, ReadsEachImageOnceAndNeverEnrolsAProbe) {
  auto images = imagesOf({{"enrolled", Role::Split}});
  std::size_t reads = 0;
  for (auto& image : images) {
    image.read = [&reads, read = image.read] {
      ++reads;
      return read();
    };
  }
  const Evaluation evaluation = *evaluate(images, quick());
  EXPECT_EQ(reads, 100);
  EXPECT_EQ(evaluation.folds.size(), 5);
  EXPECT_EQ(evaluation.trials.size(), 100);
  for (const Trial& trial : evaluation.trials) EXPECT_NE(trial.mate()->image, trial.image);
}

TEST(Evaluate, RefusedImagesStayInTheDenominator) {
  auto images = givenLists();
  for (int i = 0; i < 5; ++i) images[i].read = blank;  // The first person fails to enrol.
  images[101].read = []() -> Image { throw std::runtime_error("it is gone"); };
  const Evaluation evaluation = *evaluate(images, quick());
  EXPECT_EQ(evaluation.refusals.size(), 6);
  EXPECT_EQ(evaluation.refusals.at(0).code, ErrorCode::UnusableImage);
  EXPECT_EQ(evaluation.metrics.probes, 20);
  EXPECT_EQ(evaluation.metrics.refused, 1);
  EXPECT_DOUBLE_EQ(evaluation.metrics.identification->cmc.back(), 0.9);
  EXPECT_TRUE(has(htmlReport(evaluation), "it is gone"));
  EXPECT_TRUE(has(scoresCsv(evaluation), "enrolled,,,,,,,,,\"it is gone\"\r\n"));
}

TEST(Evaluate, NoticesAProbeThatIsEnrolled) {
  auto images = givenLists();
  images[100].read = images[0].read;
  EXPECT_TRUE(has(textSummary(*evaluate(images, quick())), "among the probes: 1."));
}

TEST(Evaluate, ReportsProgressAndCancels) {
  for (const std::size_t last : {3, 120}) {
    std::size_t calls = 0;
    const auto onProgress = [&](const EvaluationProgress& progress) {
      EXPECT_EQ(progress.done, ++calls);
      EXPECT_EQ(progress.total, 144 + 44);
      return progress.done < last + 40;
    };
    EXPECT_FALSE(evaluate(givenLists(), quick(), {.onProgress = onProgress}));
    EXPECT_EQ(calls, last + 40);
  }
}

TEST(Evaluate, RefusesWhatIsNoExperiment) {
  const EvaluationImage ada{"a.jpg", "ada", Role::Enrolled, blank};
  EXPECT_ERROR(InvalidArgument, "no image to probe", evaluate({ada}));
  EXPECT_ERROR(InvalidArgument, "b.jpg: it has no label", evaluate({ada, {"b.jpg", "", Role::Probe}}));
  EXPECT_ERROR(InvalidArgument, "\"ada\" is enrolled", evaluate({ada, {"b.jpg", "ada", Role::Stranger}}));
  EXPECT_ERROR(EmptyGallery, "a.jpg", evaluate({ada, {"b.jpg", "ada", Role::Probe, blank}}));
}

TEST(Report, LabelsStayText) {
  auto images = givenLists();
  for (auto& image : images) image.name = image.label = "=<b x=\"" + image.label + "\">{},";
  const Evaluation evaluation = *evaluate(images, quick());
  EXPECT_FALSE(has(htmlReport(evaluation), "<b x="));
  EXPECT_TRUE(has(htmlReport(evaluation), "=&#60;b x=&#34;"));
  EXPECT_TRUE(has(scoresCsv(evaluation), R"(,"'=<b x=""001"">{},",)"));
}

TEST(Report, SpellsNumbersAndBytes) {
  EXPECT_EQ(html::fixed(-0.0456, 3), "-0.046");
  EXPECT_EQ(html::fixed(-0.0001, 2), "0.00");
  EXPECT_EQ(html::fixed(99.96, 1), "100.0");
  EXPECT_TRUE(html::jpegUrl(Bytes{'f', 'o', 'o', 'b'}).ends_with(",Zm9vYg=="));
  EXPECT_TRUE(html::jpegUrl(Bytes{'f', 'o'}).ends_with(",Zm8="));
}

TEST(Plot, PlacesPointsOnEachScale) {
  const auto middle = [](Scale scale, double low, double value, double high) {
    const Axis axis{.scale = scale, .low = low, .high = high};
    return has(toSvg({"", axis, axis, {{"", {{value, value}}, Mark::Dots}}}), "M222.0 146.0h0");
  };
  EXPECT_TRUE(middle(Scale::Linear, 2, 3, 4));
  EXPECT_TRUE(middle(Scale::Logarithmic, 1, 10, 100));
  EXPECT_TRUE(middle(Scale::NormalDeviate, 0.02275, 0.158655, 0.5));
  EXPECT_FALSE(middle(Scale::Linear, 1, 10, 100));
}

std::vector<EvaluationImage> fewPeople() {
  auto images = imagesOf({{"enrolled", Role::Enrolled}, {"probes", Role::Probe}});
  std::erase_if(images, [](const EvaluationImage& image) { return image.label > "005"; });
  return images;
}

TEST(Evaluate, ComparisonRecognisersKnowPeopleWithoutTheirLabels) {
  for (const std::string_view name : kComparisonRecognisers) {
    SCOPED_TRACE(name);
    const EvaluateOptions options{.recogniser = std::string(name)};
    auto images = fewPeople();
    const Evaluation evaluation = *evaluate(images, options);
    EXPECT_GE(evaluation.metrics.identification->rank1.value, 0.8);
    EXPECT_TRUE(has(textSummary(evaluation), name));

    for (auto& image : images) image.label = image.role == Role::Probe ? "003" : image.label;
    const Evaluation mislabelled = *evaluate(images, options);
    for (std::size_t i = 0; i < evaluation.trials.size(); ++i) {
      const Trial& trial = evaluation.trials[i];
      EXPECT_TRUE(trial.sci >= 0 && trial.sci <= 1);
      EXPECT_EQ(mislabelled.trials[i].sci, trial.sci);
      EXPECT_EQ(mislabelled.trials[i].matches.front().score, trial.matches.front().score);
    }
  }
  EXPECT_ERROR(InvalidArgument, "park-lbp", evaluate(fewPeople(), {.recogniser = "park"}));
}

TEST(Evaluate, ReportsTheSettingsOfTheSolver) {
  EvaluateOptions options = quick();
  options.method.l1 = 0.125;
  const Evaluation evaluation = *evaluate(fewPeople(), options);
  EXPECT_TRUE(has(textSummary(evaluation), "l1 0.125, l2 0.0002, gamma 1"));
  EXPECT_TRUE(has(htmlReport(evaluation), "l1 0.125, l2 0.0002, gamma 1"));
}

TEST(Evaluate, ReportsShowEyesAndNeverFaces) {
  const auto reportOn = [](const Image& image) {
    const auto read = [&] { return image; };
    return htmlReport(*evaluate({{"a", "a", Role::Enrolled, read}, {"b", "b", Role::Stranger, read}}, quick()));
  };
  const auto thumbnail = [](const Image& image) {
    return html::jpegUrl(encodeJpeg(imageFromPlanes(resample(image, fitWithin(image.size, 160))), 85));
  };
  const Image eye = samples("probes").front().image;
  EXPECT_TRUE(has(reportOn(eye), thumbnail(eye)));
  const Image face = samples("faces", "").front().image;
  EXPECT_TRUE(has(reportOn(face), "<img"));
  EXPECT_FALSE(has(reportOn(face), thumbnail(face)));
  const Image upsideDown{face.size, {face.rgb.rbegin(), face.rgb.rend()}};
  EXPECT_FALSE(has(reportOn(upsideDown), "<img"));
}

}  // namespace
}  // namespace sparseye
