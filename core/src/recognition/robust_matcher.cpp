#include "recognition/pipeline.hpp"
#include "recognition/roster.hpp"
#include "recognition/stranger_score.hpp"
#include "solvers/selection.hpp"
#include "sparseye/solvers/screening.hpp"

namespace sparseye {
namespace {

// Whitened atoms are nearly orthogonal, so those past the first few dozen only fit noise.
Index shortlistFor(Index atoms) { return std::clamp<Index>(atoms / 12, 64, 128); }

class RobustMatcher final : public Matcher {
 public:
  /// The records are those of these people's atoms.
  RobustMatcher(PeopleList people, std::span<const Record* const> records)
      : roster_(records), whitening_(people), scorer_(whitening_, roster_.classes(), people) {}

  [[nodiscard]] Identification match(std::span<const Features* const> eyes,
                                     const IdentifyOptions& options) const override {
    Fused probe = fuse(eyes);
    const auto [code, residuals] = encode(probe.whitened, withDefaults(options.coder, methodDefaults(RobustPreset{})));
    const Vector scores = scorer_.score(residuals, probe.whitened, probe.plain) * probe.trust;

    Identification result{.threshold = StrangerScore::kThreshold,
                          .candidates = roster_.rank(scores, residuals, probe.whitened, options.top),
                          .people = roster_.people()};
    result.milliseconds.emplace().add(code);
    ChannelVote& vote = result.channels.emplace_back(roster_.vote("descriptor", code, residuals));
    vote.retained = vote.label.has_value();
    if (options.details) {
      ChannelDetails& details = vote.details.emplace(roster_.details(code, residuals));
      details.probe = details.reconstruction = stretchedChannel(vote.channel, blend(probe.readings));
      details.reconstruction.plane = blend(whitening_.atoms(), code.coefficients.cwiseMax(0));
    }
    return result;
  }

 private:
  // The eyes' mean, as a unit vector.
  struct Fused {
    std::vector<const PackedReading*> readings;
    Eigen::VectorXf plain;  // Its cosines with the atoms.
    Vector whitened;
    double trust = 0;  // What the scores are multiplied by.
  };

  // Where an eye's side is in doubt, the less likely one counts only if it is clearly nearer to somebody.
  [[nodiscard]] Fused fuse(std::span<const Features* const> eyes) const {
    constexpr double kClearLead = 0.02;
    constexpr double kLessLikelySide = 0.85;  // It is a stranger's second chance, too.
    std::vector<const PackedReading*> sides;
    for (const Features* eye : eyes) std::ranges::copy(pointersTo(readingsOf(*eye)), std::back_inserter(sides));
    const Whitening::Comparison comparison = whitening_.compare(sides);
    const auto nearness = [&](Index side) {
      return scorer_.likeness(whitening_.cosinesOf(comparison, Eigen::VectorXf::Unit(std::ssize(sides), side)))
          .maxCoeff();
    };

    Fused fused;
    Eigen::VectorXf mix = Eigen::VectorXf::Zero(std::ssize(sides));
    Index first = 0;
    for (const Features* eye : eyes) {
      const Index count = std::ssize(readingsOf(*eye));
      const Index side = count > 1 && nearness(first + 1) > nearness(first) + kClearLead ? 1 : 0;
      fused.readings.push_back(sides[first + side]);
      fused.trust += (side == 0 ? 1 : kLessLikelySide) / static_cast<double>(eyes.size());
      mix[first + side] = 1;
      first += count;
    }
    const float length = std::sqrt(cosinesAmong(fused.readings).sum());
    fused.plain = comparison.plain * mix / length;
    fused.whitened = whitening_.cosinesOf(comparison, mix / length);
    // Averaging eyes that differ removes noise, which lifts a stranger's cosines too.
    fused.trust *= std::sqrt(length / static_cast<double>(eyes.size()));
    return fused;
  }

  // The probe's code over the atoms nearest to it, and each person's residual.
  [[nodiscard]] std::pair<CoderResult, Vector> encode(Vector& cosines, const CoderOptions& method) const {
    const std::vector<Index> shortlist =
        greatest(cosines, std::max<Index>(shortlistFor(cosines.size()), method.screen.value_or(0)));
    const Coder coder(whitening_.dictionaryOf(shortlist, cosines));
    const Signal signal{cosines(shortlist), 1};
    CoderResult code = coder.solve(signal, method);

    Classes classes{{}, roster_.classes().count};
    for (const Index atom : shortlist) classes.ofAtom.push_back(roster_.classes().ofAtom[atom]);
    // Being unlike a photo is no evidence of being that person, so negative weights earn nothing.
    Vector residuals = classResiduals(coder.dictionary(), signal, code.coefficients.cwiseMax(0), classes);
    return {widened(std::move(code), shortlist, cosines.size()), std::move(residuals)};
  }

  static Plane blend(ReadingList readings, const Vector& weights) {
    Plane sum = 0 * readings.front()->view();
    for (const Index i : supportOf(weights))
      sum += static_cast<float>(weights[i] / weights.sum()) * readings[i]->view();
    return sum;
  }
  static Plane blend(ReadingList readings) { return blend(readings, Vector::Ones(std::ssize(readings))); }

  Roster roster_;
  Whitening whitening_;
  StrangerScore scorer_;
};

}  // namespace

std::unique_ptr<Matcher> fit(const RobustPreset& /*preset*/, std::span<const Record> records, KnownPeople& known) {
  const Roster everyone(pointersTo(records));
  std::vector<std::vector<const Record*>> recordsOf(everyone.people().size());
  for (std::size_t i = 0; i < records.size(); ++i) recordsOf[everyone.classes().ofAtom[i]].push_back(&records[i]);

  std::vector<const PersonAtoms*> people;
  std::vector<const Record*> sources;
  for (const std::vector<const Record*>& own : recordsOf) {
    const PersonAtoms& person = known.try_emplace(own.front()->label, own).first->second;
    people.push_back(&person);
    for (const std::size_t position : person.sources) sources.push_back(own[position]);
  }
  return std::make_unique<RobustMatcher>(people, sources);
}

}  // namespace sparseye
