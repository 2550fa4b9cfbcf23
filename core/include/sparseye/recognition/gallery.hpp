#pragma once

#include "sparseye/eyes/framing.hpp"
#include "sparseye/image/codec.hpp"
#include "sparseye/parallel_for.hpp"
#include "sparseye/recognition/calibration.hpp"
#include "sparseye/recognition/identification.hpp"
#include "sparseye/recognition/preset.hpp"

namespace sparseye {

/// The vectors that a preset makes of one image, packed in its own way.
using Features = Bytes;

/// One person in one image, made ready for identification.
struct Probe {
  std::vector<Features> eyes;
  Subject subject;
  double milliseconds = 0;  ///< What making it took.
  std::string fault;        ///< Why a face among several cannot be used. It then has no eyes.
};

struct StoredEye {
  Bytes crop;  ///< A JPEG or PNG file of bounded size, without metadata.
  Framing framing;
  Features features;  ///< Made from the crop, so that they can be made again.
};

/// One person in one image, made ready for enrolment.
struct Sample {
  std::vector<StoredEye> eyes;
  std::vector<std::string> notices;
};

struct Record {
  RecordId id = 0;  ///< Stable, and never used again after a removal.
  std::string label;
  RecordId photo = 0;  ///< Shared by the eyes of one photo: the id of the first.
  StoredEye eye;
};

struct Enrolment {
  RecordId record = 0;               ///< The first of the photo's.
  bool added = true;                 ///< False when this person already had this image; `record` is then the old one.
  std::vector<std::string> notices;  ///< What the user should know, as sentences.
};

/// Labelled images to recognise people by. Const methods are safe to call from many threads at once.
/// A method that throws leaves the gallery as it was.
class Gallery {
 public:
  static constexpr std::size_t kMaxLabelBytes = 256;

  explicit Gallery(const Preset& preset = {});

  static Gallery load(ByteView file);
  [[nodiscard]] Bytes save() const;
  /// Hands over the same file piece by piece, so that it is never in memory whole.
  void save(const std::function<void(ByteView)>& write) const;

  /// The same images under another preset.
  [[nodiscard]] Gallery withPreset(const Preset& preset, const ParallelFor& parallelFor = onThisThread) const;

  /// A gallery of these photos alone, under the ids that they have here, and without a calibration.
  [[nodiscard]] Gallery part(std::span<const RecordId> photos) const;
  /// Puts such a part back, under new ids. Unlike `enroll`, it compares the photos with nobody.
  void join(Gallery part);

  [[nodiscard]] const Preset& preset() const { return preset_; }
  [[nodiscard]] const std::vector<Record>& records() const { return records_; }

  /// The slow half of enrolment, apart so that callers can spread it over threads.
  /// It takes both eyes of a face, or else the image as a crop of one eye. Several faces are an error.
  [[nodiscard]] Sample prepare(const Image& image) const;
  [[nodiscard]] Sample prepare(const Image& image, const Subject& subject) const;
  /// A stored eye with this gallery's features. It never refuses what was once enrolled.
  [[nodiscard]] StoredEye describeAgain(StoredEye eye) const;
  /// A label is UTF-8 text without control characters. Spaces around it are dropped.
  Enrolment enroll(std::string_view label, Sample sample);
  Enrolment enroll(std::string_view label, const Image& image) { return enroll(label, prepare(image)); }

  /// Returns how many records the person had.
  std::size_t remove(std::string_view label);
  void removeRecord(RecordId id);
  /// The new label must not be in use.
  void rename(std::string_view label, std::string_view newLabel);

  /// A probe suits every gallery with the same preset. Of several faces it takes the largest.
  [[nodiscard]] Probe describe(const Image& image) const;
  [[nodiscard]] Probe describe(const Image& image, const Subject& subject) const;
  /// Fuses images of one person, such as both eyes or several photos, into one decision.
  [[nodiscard]] Identification identify(std::span<const Probe> probes, const IdentifyOptions& options = {}) const;
  /// Answers for each face in the image.
  [[nodiscard]] Identification identify(const Image& image, const IdentifyOptions& options = {}) const;
  /// The two halves of that, apart so that the first can run where there are no records.
  [[nodiscard]] std::vector<Probe> describeEach(const Image& image) const;
  [[nodiscard]] Identification identifyEach(std::span<const Probe> faces, const IdentifyOptions& options = {}) const;

  /// Whether the images show the person who is enrolled under `label`.
  [[nodiscard]] Verification verify(std::string_view label, std::span<const Probe> probes,
                                    const CoderOptions& method = {}) const;

  /// Sets the thresholds of REN and TSSR from images of people who are not enrolled. `withPreset` drops them.
  const Calibration& calibrate(std::span<const Probe> strangers, const CalibrateOptions& options = {},
                               const ParallelFor& parallelFor = onThisThread);
  void forgetCalibration() { calibration_.reset(); }
  [[nodiscard]] const std::optional<Calibration>& calibration() const { return calibration_; }

 private:
  /// What is worked out from the records, and kept while they last. It points into them, so a copy starts afresh.
  struct Derived {
    Derived();
    Derived(const Derived& /*other*/) : Derived() {}
    Derived(Derived&& other) noexcept;
    Derived& operator=(Derived other) noexcept;
    ~Derived();

    struct State;
    std::unique_ptr<State> state;
  };

  /// Call it before this person's records change.
  void forgetFitOf(const std::string& label);
  /// Scores and explains, against the preset's own threshold, but names nobody.
  [[nodiscard]] Identification match(std::span<const Probe> probes, const IdentifyOptions& options) const;

  Preset preset_;
  std::vector<Record> records_;
  RecordId nextId_ = 1;
  std::optional<Calibration> calibration_;
  Derived derived_;
};

}  // namespace sparseye
