#include "recognition/pipeline.hpp"
#include "recognition/robust_atoms.hpp"
#include "recognition/roster.hpp"
#include "recognition/stranger_score.hpp"
#include "recognition/whitening.hpp"

namespace sparseye {
namespace {

class RobustMatcher final : public Matcher {
 public:
  explicit RobustMatcher(Atoms atoms)
      : roster_(atoms.records),
        readings_(std::move(atoms.readings)),
        whitening_(pointersTo<PackedReading>(readings_), roster_.classes()),
        coder_(Dictionary(kDescriptorLength, Vector::Ones(std::ssize(readings_)),
                          [this](Index atom) { return whitening_.gramRow(atom); })),
        scorer_(whitening_, roster_.classes(), atoms.records) {}

  [[nodiscard]] Identification match(std::span<const Features* const> eyes,
                                     const IdentifyOptions& options) const override {
    const Fused probe = fuse(eyes);
    const Signal signal{whitening_.whiten(probe.cosines), 1};
    const CoderOptions defaults = methodDefaults(RobustPreset{});
    const CoderResult code = coder_.solve(signal, withDefaults(options.coder, defaults));
    // Being unlike a photo is no evidence of being that person, so negative weights earn nothing.
    const Vector residuals =
        classResiduals(coder_.dictionary(), signal, code.coefficients.cwiseMax(0), roster_.classes());
    const Vector scores = scorer_.score(residuals, signal.correlations, probe.cosines) * probe.trust;

    Identification result{.threshold = StrangerScore::kThreshold,
                          .candidates = roster_.rank(scores, residuals, signal.correlations, options.top),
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
    Eigen::VectorXf cosines;  // With the atoms.
    double trust = 0;         // What the scores are multiplied by.
  };

  // Where an eye's side is in doubt, the less likely one counts only if it is clearly nearer to somebody.
  [[nodiscard]] Fused fuse(std::span<const Features* const> eyes) const {
    constexpr double kClearLead = 0.02;
    constexpr double kLessLikelySide = 0.85;  // It is a stranger's second chance, too.
    Fused fused{.cosines = Eigen::VectorXf::Zero(std::ssize(readings_))};
    for (const Features* eye : eyes) {
      const std::vector<const PackedReading*> sides = pointersTo(readingsOf(*eye));
      const Eigen::MatrixXf products = cosines(whitening_.atoms(), sides);
      const auto nearness = [&](Index side) {
        return scorer_.likeness(whitening_.whiten(products.col(side))).maxCoeff();
      };
      const Index side = sides.size() > 1 && nearness(1) > nearness(0) + kClearLead ? 1 : 0;
      fused.readings.push_back(sides[side]);
      fused.cosines += products.col(side);
      fused.trust += (side == 0 ? 1 : kLessLikelySide) / static_cast<double>(eyes.size());
    }
    const float length = std::sqrt(cosines(fused.readings, fused.readings).sum());
    fused.cosines /= length;
    // Averaging eyes that differ removes noise, which lifts a stranger's cosines too.
    fused.trust *= std::sqrt(length / static_cast<double>(eyes.size()));
    return fused;
  }

  static Plane blend(ReadingList readings, const Vector& weights) {
    Plane sum = 0 * readings.front()->view();
    for (const Index i : supportOf(weights))
      sum += static_cast<float>(weights[i] / weights.sum()) * readings[i]->view();
    return sum;
  }
  static Plane blend(ReadingList readings) { return blend(readings, Vector::Ones(std::ssize(readings))); }

  Roster roster_;
  std::vector<PackedReading> readings_;
  Whitening whitening_;
  Coder coder_;
  StrangerScore scorer_;
};

}  // namespace

std::unique_ptr<Matcher> fit(const RobustPreset& /*preset*/, std::span<const Record> records) {
  return std::make_unique<RobustMatcher>(chooseAtoms(records));
}

}  // namespace sparseye
