#include "recognition/voting.hpp"

#include <algorithm>
#include <cstring>

#include "recognition/principal_components.hpp"
#include "recognition/roster.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

// Variation below this is rounding noise: the chromaticity of a grey photo, for one.
constexpr double kFlat = 1e-5;

class VotingMatcher final : public Matcher {
 public:
  VotingMatcher(VotingScheme scheme, std::span<const Record> records)
      : scheme_(std::move(scheme)), roster_(pointersTo(records)) {
    Matrix atoms(scheme_.size.area(), std::ssize(records));
    for (std::size_t channel = 0; channel < scheme_.channels.size(); ++channel) {
      for (Index i = 0; i < atoms.cols(); ++i) atoms.col(i) = unitPicture(records[i].eye.features, channel);
      Matrix axes = scheme_.components > 0 ? principalAxes(atoms, scheme_.components) : Matrix();
      const std::size_t cacheBytes = Dictionary::kDefaultCacheBytes / scheme_.channels.size();
      const Dictionary dictionary(project(axes, atoms), cacheBytes);
      channels_.push_back({std::move(axes), Coder(dictionary)});
    }
  }

  [[nodiscard]] Identification match(std::span<const Features* const> eyes,
                                     const IdentifyOptions& options) const override {
    const CoderOptions method = withDefaults(options.coder, scheme_.defaults);
    const Classes& classes = roster_.classes();
    const std::size_t voters = eyes.size() * channels_.size();
    const double share = 1 / static_cast<double>(voters);
    Vector scores = Vector::Zero(classes.count);
    Vector meanResiduals = scores;
    Vector likeness = Vector::Zero(std::ssize(classes.ofAtom));
    Identification result{.people = roster_.people()};
    Milliseconds& time = result.milliseconds.emplace();

    for (std::size_t voter = 0; voter < voters; ++voter) {
      const Features& probe = *eyes[voter / channels_.size()];
      const std::size_t channel = voter % channels_.size();
      const auto& [axes, coder] = channels_[channel];
      const Vector vector = project(axes, unitPicture(probe, channel));
      const Signal signal = coder.dictionary().correlate(vector);
      const CoderResult code = coder.solve(signal, method);
      // What the error term took for occlusion counts against nobody.
      const Signal visible = code.error.size() == 0 ? signal : coder.dictionary().correlate(vector - code.error);
      const Vector residuals = classResiduals(coder.dictionary(), visible, code.coefficients, classes);

      ChannelVote& vote = result.channels.emplace_back(roster_.vote(scheme_.channels[channel], code, residuals));
      vote.retained = vote.sci > scheme_.minSci;
      if (vote.retained)
        scores[std::ranges::min_element(residuals) - residuals.begin()] += share * vote.sci.value_or(0);
      meanResiduals += share * residuals;
      likeness += signal.correlations;
      time.add(code);
      if (!options.details) continue;

      ChannelDetails& details = vote.details.emplace(roster_.details(code, residuals));
      details.probe = stretchedChannel(vote.channel, draw(axes, vector));
      details.reconstruction = details.probe;
      details.reconstruction.plane = draw(axes, coder.dictionary().reconstruct(code.coefficients));
    }

    result.candidates = roster_.rank(scores, meanResiduals, likeness, options.top);
    if (classes.count == 1) {
      result.reason = "This preset decides by SCI, which needs at least two people in the gallery.";
    } else if (scores.isZero(0)) {
      result.reason = "No channel's code is concentrated on one person.";
    }
    return result;
  }

 private:
  struct CodedChannel {
    Matrix axes;  // Empty when the pixels are coded as they are.
    Coder coder;
  };

  // A flat channel becomes the zero vector, whose code is zero, so that it does not vote.
  [[nodiscard]] Vector unitPicture(const Features& features, std::size_t channel) const {
    const auto length = static_cast<Index>(scheme_.size.area());
    Eigen::VectorXf stored(length);
    std::memcpy(stored.data(), &features[channel * length * sizeof(float)], length * sizeof(float));
    const Vector picture = stored.cast<double>();
    const Vector centred = picture.array() - picture.mean();
    if (centred.lpNorm<Eigen::Infinity>() < kFlat) return Vector::Zero(length);
    return (scheme_.centre ? centred : picture).normalized();
  }

  static Matrix project(const Matrix& axes, const Matrix& pictures) {
    if (axes.size() == 0) return pictures;
    Matrix projected = axes.transpose() * pictures;
    for (auto column : projected.colwise()) column.normalize();
    return projected;
  }

  [[nodiscard]] Plane draw(const Matrix& axes, const Vector& vector) const {
    const Eigen::VectorXf picture = (axes.size() == 0 ? vector : Vector(axes * vector)).cast<float>();
    return Eigen::Map<const Plane>(picture.data(), scheme_.size.height, scheme_.size.width);
  }

  VotingScheme scheme_;
  Roster roster_;
  std::vector<CodedChannel> channels_;
};

}  // namespace

void validate(const VotingScheme& scheme) {
  const auto [width, height] = scheme.size;
  checkOption(width >= 2 && width <= 256, "the width of size", width, "from 2 to 256");
  checkOption(height >= 2 && height <= 256, "the height of size", height, "from 2 to 256");
  checkOption(scheme.components >= 0 && scheme.components <= width * height, "components", scheme.components,
              "from 0 to the number of pixels");
  checkOption(scheme.minSci >= 0 && scheme.minSci < 1, "minSci", scheme.minSci, "at least 0 and below 1");
}

std::size_t featureBytes(const VotingScheme& scheme) {
  return scheme.channels.size() * scheme.size.area() * sizeof(float);
}

void appendPicture(Features& features, const Plane& picture) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(picture.data());
  features.insert(features.end(), bytes, bytes + picture.size() * sizeof(float));
}

std::string flatnessFault(const RgbPlanes& rgb) {
  const auto isFlat = [](const Plane& plane) { return plane.maxCoeff() - plane.minCoeff() < 0.5F / 255; };
  return std::ranges::all_of(rgb, isFlat) ? "the image is one flat colour, so there is nothing to recognise" : "";
}

std::unique_ptr<Matcher> fitVoting(VotingScheme scheme, std::span<const Record> records) {
  return std::make_unique<VotingMatcher>(std::move(scheme), records);
}

}  // namespace sparseye
