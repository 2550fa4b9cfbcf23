#pragma once

#include "sparseye/channels/channel.hpp"
#include "sparseye/eyes/subject.hpp"
#include "sparseye/solvers/coder.hpp"

namespace sparseye {

using RecordId = std::uint32_t;

struct IdentifyOptions {
  CoderOptions coder;    ///< The method. What it leaves unset comes from the preset.
  int top = 5;           ///< How many candidates to list; 0 lists everyone.
  bool details = false;  ///< Also return what a picture of the decision needs, and the time taken.
};

struct Candidate {
  std::string label;
  double score = 0;     ///< Higher is better, and scores compare across probes. Not a probability.
  double residual = 0;  ///< What this person's share of the code leaves unexplained, averaged over the channels.
  RecordId record = 0;  ///< This person's image that is most like the probe.
};

struct Coefficient {
  RecordId record = 0;
  std::string label;
  double weight = 0;
};

struct ChannelDetails {
  std::vector<Coefficient> coefficients;  ///< The code's non-zero entries, largest first.
  std::vector<double> residuals;          ///< One for each of Identification::people.
  Channel probe;                          ///< What was coded, as a picture.
  Channel reconstruction;                 ///< The code's rendering of it, on the same scale.

  struct TwoStage {
    std::vector<Coefficient> firstStage;  ///< z
    Index basisNonZeros = 0;
    double basisMeanDiagonal = 0;
  };
  std::optional<TwoStage> twoStage;  ///< TSSR only.
};

struct ChannelVote {
  std::string channel;
  std::optional<std::string> label;  ///< The person with the least residual; none when the code is zero.
  std::optional<double> sci;         ///< None when the code is zero or one person is enrolled.
  bool retained = false;             ///< Whether the vote counted.
  Summary summary;
  std::optional<ChannelDetails> details;
};

struct Milliseconds {
  double setUp = 0;     ///< Fitting the gallery and building Ω: paid by the first probe after a change.
  double features = 0;  ///< From pixels to vectors.
  double coding = 0;    ///< The solver, or TSSR's stage one.
  double stageTwo = 0;  ///< TSSR's stage two.
  double total = 0;

  void add(const CoderResult& code) {
    setUp += code.setUpMilliseconds;
    coding += code.codingMilliseconds;
    stageTwo += code.stageTwoMilliseconds;
  }
};

struct Identification {
  std::optional<std::string> label;   ///< None when the answer is "unknown".
  std::string reason;                 ///< Why it is unknown; otherwise empty.
  double threshold = 0;               ///< The best candidate is named when its score is above this.
  std::vector<Candidate> candidates;  ///< Best first.
  std::vector<ChannelVote> channels;  ///< With several eyes, one eye's after another's.

  Subject subject;  ///< Where the eyes were in the last image. It has none when that was a crop.
  /// Where an image shows several faces, the answer for each, largest first. One that cannot be used has only its
  /// subject and a reason.
  std::vector<Identification> faces;

  std::vector<std::string> people;           ///< With details: every label, in the order of the residuals.
  std::optional<Milliseconds> milliseconds;  ///< With details.
};

struct Verification {
  bool accepted = false;  ///< Exactly when identification would name this person.
  double score = 0;
  double threshold = 0;
  std::string reason;  ///< Why it is not accepted; otherwise empty.
};

}  // namespace sparseye
