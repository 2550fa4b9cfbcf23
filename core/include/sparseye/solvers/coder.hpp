#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sparseye/solvers/elastic_net.hpp"

namespace sparseye {

/// A solver and its settings by name, as the front ends take them. What is unset keeps its default, and setting what
/// the solver does not use is an error.
struct CoderOptions {
  std::string solver = "ren";  ///< One of solverNames().
  std::optional<double> l1;
  std::optional<double> l2;
  std::optional<double> gamma;
  std::optional<int> rounds;
  std::optional<bool> nonNegative;
  std::optional<Algorithm> algorithm;
  std::optional<int> sparsity;
  std::optional<double> alpha;
  std::optional<double> power;
  std::optional<int> prototypes;
  std::optional<std::string> firstStage;   ///< TSSR's solver for z.
  std::optional<std::string> secondStage;  ///< TSSR's solver for x.
  std::optional<std::string> basis;        ///< TSSR's solver for Ω.
  std::optional<double> tolerance;
  std::optional<int> maxIterations;
  bool refit = false;         ///< Replace the coefficients by least squares on their support.
  std::optional<int> screen;  ///< Solve over only this many atoms, those that screenAtoms() keeps.
  bool errorTerm = false;     ///< Solve over withErrorAtoms().

  bool operator==(const CoderOptions&) const = default;
};

std::vector<std::string> solverNames();

/// Throws what solving with these options would throw, without needing a problem.
void validate(const CoderOptions& options);

/// Fills in, from `defaults`, what `options` leaves unset and its solver uses.
CoderOptions withDefaults(CoderOptions options, const CoderOptions& defaults);

/// The penalty of the last round, for a solver that is a weighted elastic net. Any other is an error.
Penalty lastPenalty(const Dictionary& dictionary, const Signal& signal, const CoderOptions& options);

/// What TSSR did before its final code.
struct FirstStage {
  Code code;  ///< z
  Index basisNonZeros = 0;
  double basisMeanDiagonal = 0;  ///< 1 when Ω is the identity.
};

struct CoderResult : Code {
  std::optional<FirstStage> firstStage;
  double setUpMilliseconds = 0;   ///< Building Ω, FSR's prototypes or the ridge's factor, on the first call.
  double codingMilliseconds = 0;  ///< The solver, or its stage one.
  double stageTwoMilliseconds = 0;
  Vector error;  ///< e, with y ≈ Ax + e. Empty without the error term.
};

struct Prepared;

/// Runs any solver over one dictionary, and keeps what a solver builds once for it. Safe to share between threads.
class Coder {
 public:
  explicit Coder(Dictionary dictionary);

  [[nodiscard]] const Dictionary& dictionary() const;
  [[nodiscard]] CoderResult solve(const Signal& signal, const CoderOptions& options = {},
                                  const CodeCallback& callback = {}) const;

 private:
  std::shared_ptr<Prepared> prepared_;
};

}  // namespace sparseye
