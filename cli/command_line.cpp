// The grammar of every command. It is in one file because CLI11 is slow to compile.
#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <thread>

#include "commands/commands.hpp"
#include "commands/reproduce.hpp"
#include "sparseye/evaluation/evaluate.hpp"
#include "sparseye/vector_unit.hpp"

namespace sparseye::cli {
namespace {

constexpr int kUsageError = static_cast<int>(Status::UsageError);
constexpr int kMaxThreads = 1024;

/// A group of flags that write to one Json object, each at a JSON pointer. Help shows the value in `defaults`, if any.
class Settings {
 public:
  Settings(CLI::App& command, std::string group, Json& target, Json defaults = Json::object())
      : command_(command), group_(std::move(group)), target_(target), defaults_(std::move(defaults)) {}

  template <class Value>
  CLI::Option* option(const std::string& flag, const std::string& key, const std::string& help) {
    const Json::json_pointer pointer(key);
    const auto store = [&target = target_, pointer](const Value& value) { target[pointer] = value; };
    CLI::Option* added = command_.add_option_function<Value>(flag, store, help)->group(group_);
    return defaults_.contains(pointer) ? added->default_str(defaults_.at(pointer).dump()) : added;
  }

  void flag(const std::string& flags, const std::string& key, const std::string& help) {
    const auto store = [&target = target_, key](std::int64_t count) { target[Json::json_pointer(key)] = count > 0; };
    command_.add_flag_function(flags, store, help)->group(group_);
  }

  void size(const std::string& flag, const std::string& key, const std::string& help) {
    const auto store = [&target = target_, flag, key](const std::string& text) {
      Size size;
      char times = 0;
      std::istringstream stream(text);
      if (!(stream >> size.width >> times >> size.height) || (times != 'x' && times != 'X') || !stream.eof()) {
        throw CLI::ValidationError(flag, text + " is not a width and a height, such as 12x11");
      }
      target[Json::json_pointer(key)] = {{"width", size.width}, {"height", size.height}};
    };
    command_.add_option_function<std::string>(flag, store, help)->type_name("WxH")->group(group_);
  }

 private:
  CLI::App& command_;
  std::string group_;
  Json& target_;
  Json defaults_;
};

void addTvOptions(CLI::App& command, Json& target) {
  Settings settings(command, "Cartoon and texture", target, toJson(DecomposeOptions{}));
  settings.option<double>("--tv-lambda", "/tv/lambda", "Lower moves larger shapes from the cartoon to the texture");
  settings.option<double>("--tv-theta", "/tv/theta", "How far cartoon + texture may stray from the image");
  settings.option<double>("--tv-edge-weight", "/tv/edgeWeight", "Higher keeps more edges in the cartoon");
  settings.option<int>("--tv-iterations", "/tv/iterations", "Steps of the dual iteration");
}

void addPresetOptions(CLI::App& command, Json& target, const std::string& help) {
  Settings settings(command, "Preset", target);
  const std::string choices = "robust, or one of the teaching and research presets, paper and pixels. ";
  settings.option<std::string>("--preset", "/preset", choices + help)->type_name("NAME");
  settings.option<std::string>("--space", "/space", "paper: gray, texture, ct, rgb, cb, hsv or all")->type_name("NAME");
  settings.size("--size", "/size", "paper, pixels: the size that each channel is shrunk to");
  settings.size("--sectors", "/sectors", "paper: cut each channel into this grid of sectors, which vote apart");
  settings.option<int>("--components", "/components", "pixels: project on this many principal components");
  settings.flag("--centre,!--no-centre", "/centre", "paper: subtract each vector's mean");
  settings.option<double>("--min-sci", "/minSci", "paper, pixels: a code whose SCI is at or below this does not count");
  addTvOptions(command, target);
}

/// `choice` is the name of the flag, and of the key, that picks the solver.
void addSolverOptions(CLI::App& command, Json& target, const std::string& choice) {
  Settings settings(command, "Solver", target);
  settings.option<std::string>("--" + choice, "/" + choice, "The sparse coder")
      ->check(CLI::IsMember(solverNames()))
      ->type_name("NAME")
      ->default_str(CoderOptions{}.solver);
  settings.option<double>("--l1", "/l1", "Weight of the absolute values, in the lasso and its relatives");
  settings.option<double>("--l2", "/l2", "Elastic nets, ren, ridge: weight of the squares");
  settings.option<int>("--rounds", "/rounds", "ren: rounds of reweighting");
  settings.option<double>("--gamma", "/gamma", "ren: the weights are 1 / (|x| + gamma)");
  settings.flag("--non-negative,!--signed", "/nonNegative", "Lasso, elastic nets, ren: allow no negative coefficient");
  settings
      .option<std::string>("--algorithm", "/algorithm",
                           "active-set, gradient-projection, homotopy, ista, fista or interior-point")
      ->type_name("NAME");
  settings.option<int>("--sparsity", "/sparsity", "Greedy and two-stage solvers: the most atoms in a code");
  settings.option<double>("--alpha", "/alpha", "alb, bregman, tssr: 1 to 10 times the largest coefficient expected");
  settings.option<double>("--power", "/power", "gisa: the penalty's exponent. Adaptive nets: the weights' exponent");
  settings.option<int>("--prototypes", "/prototypes", "fsr: how many K-SVD learns");
  settings.option<std::string>("--first-stage", "/firstStage", "tssr: the solver for the signal")->type_name("NAME");
  settings.option<std::string>("--second-stage", "/secondStage", "tssr: the solver for its code")->type_name("NAME");
  settings.option<std::string>("--basis", "/basis", "tssr: the solver for the atoms' own codes")->type_name("NAME");
  settings.option<int>("--screen", "/screen", "Solve over only this many atoms, those most like the signal");
  settings.flag("--error-term", "/errorTerm", "Allow a sparse error in the signal, such as an occlusion");
  settings.option<double>("--tolerance", "/tolerance", "Stop this close to the optimum");
  settings.option<int>("--max-iterations", "/maxIterations", "Stop after this many iterations");
  settings.flag("--refit", "/refit", "Replace the coefficients by least squares on their support");
}

void addThreads(CLI::App& command, std::size_t& threads) {
  threads = std::max(1U, std::thread::hardware_concurrency());
  command.add_option("--threads", threads, "All cores unless given")
      ->check(CLI::Range(1, kMaxThreads).description(""))
      ->type_name("N");
}

void addGallery(CLI::App& command, std::string& gallery) {
  command.add_option("GALLERY", gallery, "The gallery file")->required()->type_name("FILE");
}

CLI::Option* addSources(CLI::App& command, std::vector<std::string>& sources) {
  return command
      .add_option("SOURCE", sources,
                  "An image, a folder with one subfolder per label, or a CSV list with path and label columns")
      ->required()
      ->type_name("PATH");
}

CLI::Option* addStrangers(CLI::App& command, std::vector<std::string>& sources) {
  return command.add_option("--strangers", sources, "Images of people who are not enrolled")->type_name("SOURCE");
}

void declare(CLI::App& command, EnrollArguments& arguments) {
  addGallery(command, arguments.gallery);
  addSources(command, arguments.sources);
  command.add_option("--label", arguments.label, "Who is in the images that have no label")->type_name("NAME");
  command.add_option("--face", arguments.face, "Which face of each image, numbered as identify lists them")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
      ->type_name("N");
  addThreads(command, arguments.threads);
  addPresetOptions(command, arguments.preset, "A new gallery remembers it, with its options");
}

void declare(CLI::App& command, IdentifyArguments& arguments) {
  addGallery(command, arguments.gallery);
  addSources(command, arguments.sources);
  addThreads(command, arguments.threads);
  command.add_flag("--together", arguments.together, "The images show one person: fuse them into one decision");
  const std::string group = "Output";
  command.add_flag("--json", arguments.json, "Print one JSON object a line, in input order")->group(group);
  Settings output(command, group, arguments.options, {{"top", IdentifyOptions{}.top}});
  output.option<int>("--top", "/top", "How many candidates to list; 0 lists everyone");
  output.flag("--details", "/details", "Add each channel's vote and the time; in JSON, the codes and residuals");
  addSolverOptions(command, arguments.options, "method");
  addPresetOptions(command, arguments.preset, "Takes the place of the gallery's own for this run");
}

void declare(CLI::App& command, VerifyArguments& arguments) {
  addGallery(command, arguments.gallery);
  command.add_option("LABEL", arguments.label, "Who the images are claimed to show")->required();
  addSources(command, arguments.sources);
  command.add_flag("--json", arguments.json, "Print the decision as one JSON object");
  addThreads(command, arguments.threads);
  addSolverOptions(command, arguments.method, "method");
  command.footer(
      "The exit status is 0 when accepted, 3 when not, and 1 or 2 after an error.\n"
      "There is no liveness check, so a photo of a photo passes. This is not for access control.");
}

void declare(CLI::App& command, CalibrateArguments& arguments) {
  addGallery(command, arguments.gallery);
  CLI::Option* strangers = addStrangers(command, arguments.strangers);
  Settings(command, command.option_defaults()->get_group(), arguments.options,
           {{"falseAcceptRate", CalibrateOptions{}.falseAcceptRate}})
      .option<double>("--false-accept-rate,--rate", "/falseAcceptRate", "The share of strangers that may be accepted")
      ->needs(strangers);
  command.add_flag("--reset", arguments.reset, "Go back to the preset's own thresholds")->excludes(strangers);
  command.add_flag("--json", arguments.json, "Print the calibration as one JSON object");
  addThreads(command, arguments.threads);
  command.parse_complete_callback([&arguments] {
    if (arguments.strangers.empty() && !arguments.reset) throw CLI::RequiredError("--strangers or --reset");
  });
}

void declare(CLI::App& command, EvaluateArguments& arguments) {
  CLI::Option* source = addSources(command, arguments.toSplit)->required(false);
  CLI::Option* gallery = command.add_option("--gallery", arguments.gallery, "The images to enrol")->type_name("SOURCE");
  CLI::Option* probes = command.add_option("--probes", arguments.probes, "Labelled images to identify");
  probes->type_name("SOURCE")->needs(gallery);
  gallery->excludes(source);
  addStrangers(command, arguments.strangers);
  addThreads(command, arguments.threads);

  const std::string splitting = "Splitting SOURCE";
  CLI::Option* leaveOneOut =
      command.add_flag("--leave-one-out")->description("Fold k holds out every person's k-th image");
  Settings split(command, splitting, arguments.options,
                 {{"repeats", SplitOptions{}.repeats}, {"seed", SplitOptions{}.seed}});
  CLI::Option* drawn =
      split.option<int>("--train-per-class", "/trainPerClass", "Enrol this many of each person, at random");
  leaveOneOut->group(splitting)->needs(source)->excludes(drawn->needs(source));
  split.option<int>("--repeats", "/repeats", "How many times to split");
  split.option<int>("--seed", "/seed", "Settles the splits and the confidence intervals");

  command.add_flag("--json", arguments.json, "Print the figures and curves as one JSON object")->group("Output");
  command.add_option("--report", arguments.report, "Gets report.html and scores.csv")
      ->type_name("DIR")
      ->group("Output");
  std::string recognisers = std::string(kSparseRecogniser) + ", or one that takes no preset or solver:";
  for (const std::string_view name : kComparisonRecognisers) recognisers.append(" ").append(name);
  Settings(command, "Recogniser", arguments.options)
      .option<std::string>("--recogniser", "/recogniser", recognisers)
      ->type_name("NAME");
  addSolverOptions(command, arguments.options, "method");
  addPresetOptions(command, arguments.preset, "Fitted anew in each fold");
  command.parse_complete_callback([=] {
    if (gallery->empty() && leaveOneOut->empty() && drawn->empty()) {
      throw CLI::RequiredError("--gallery with --probes, or SOURCE with --leave-one-out or --train-per-class,");
    }
  });
}

void declare(CLI::App& command, ReproduceArguments& arguments) {
  ReproduceOptions& options = arguments.options;
  command.add_option("FOLDER", arguments.source, "UBIRIS.v2, UBIPr, CroppedYale, AR, PIE, PolyU or ORL")
      ->type_name("PATH");
  command.add_option("--out", arguments.report, "Gets the report")->capture_default_str()->type_name("FILE");
  command.add_option("--only", options.experiments, "The experiments to run, with commas between")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(CLI::IsMember(experimentNames()))
      ->type_name("NAME");
  command.add_option("--repeats", options.repeats, "Seeds or splits, in place of the papers' 10 or 100");
  command.add_option("--probes", options.probes, "TSSR's tables: the most probes of one person in a split");
  command.add_option("--seed", options.seed, "Settles the signals and the splits")->capture_default_str();
  addThreads(command, arguments.threads);
  command.footer("Without FOLDER, it uses synthetic signals and the sample eyes that are built in.");
}

void declare(CLI::App& command, ListArguments& arguments) {
  addGallery(command, arguments.gallery);
  command.add_flag("--json", arguments.json, "Print the preset, the calibration and every record as one JSON object");
}

void declare(CLI::App& command, RenameArguments& arguments) {
  addGallery(command, arguments.gallery);
  command.add_option("OLD", arguments.label, "The person's label")->required();
  command.add_option("NEW", arguments.newLabel, "A label that is not in use")->required();
}

void declare(CLI::App& command, RemoveArguments& arguments) {
  addGallery(command, arguments.gallery);
  command.add_option("LABEL", arguments.label, "The person's label")->required();
}

void declare(CLI::App& command, DecomposeArguments& arguments) {
  command.add_option("IMAGE", arguments.image, "The image to take apart")->required()->type_name("FILE");
  command.add_option("--out", arguments.folder, "Gets one PNG a channel")->required()->type_name("DIR");
  command.add_flag("--npy", arguments.npy, "Also write each channel's exact values as a NumPy array");
  Settings(command, command.option_defaults()->get_group(), arguments.options, toJson(DecomposeOptions{}))
      .option<int>("--max-side", "/maxSide", "Shrink a larger image to this many pixels first");
  addTvOptions(command, arguments.options);
}

void declare(CLI::App& command, SolveArguments& arguments) {
  command.add_option("--dictionary", arguments.dictionary, "m x n: an atom a column")->required()->type_name("A.npy");
  command.add_option("--signals", arguments.signals, "m x q, or one vector")->required()->type_name("Y.npy");
  command.add_option("--out", arguments.codes, "Gets the codes, n x q")->required()->type_name("X.npy");
  command.add_flag("--json", arguments.json, "Print each signal's iterations, objective, gap and stop, one a line");
  addThreads(command, arguments.threads);
  addSolverOptions(command, arguments.options, "solver");
}

void declare(CLI::App& command, AnalyseArguments& arguments) {
  command.add_option("WHAT", arguments.what, "coherence, path or sign-recovery")->required();
  command.add_option("--dictionary", arguments.dictionary, "m x n: an atom a column")->required()->type_name("A.npy");
  command.add_option("--signal", arguments.signal, "path, sign-recovery: one vector")->type_name("y.npy");
  command.add_option("--truth", arguments.truth, "sign-recovery: the true code")->type_name("x.npy");
  addSolverOptions(command, arguments.options, "solver");
}

template <class Arguments>
void addCommand(CLI::App& app, const std::string& name, const std::string& help) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand(name, help)->footer("");
  declare(command, *arguments);
  command.callback([arguments] {
    if (const Status status = run(*arguments); status != Status::Success)
      throw CLI::RuntimeError(static_cast<int>(status));
  });
}

}  // namespace

int runCommandLine(int argc, char** argv) {
  CLI::App app("Recognise people from the eye region by sparse representation.", "sparseye");
  app.set_version_flag("--version", "sparseye " SPARSEYE_VERSION " (" + std::string(vectorUnit()) + ")");
  app.require_subcommand(0, 1);
  app.footer("sparseye COMMAND --help lists a command's options.");
  addCommand<EnrollArguments>(app, "enroll", "Add images to a gallery, creating it if need be");
  addCommand<IdentifyArguments>(app, "identify", "Say who is in each image");
  addCommand<VerifyArguments>(app, "verify", "Say whether the images show one enrolled person");
  addCommand<CalibrateArguments>(app, "calibrate", "Set a gallery's thresholds from images of strangers");
  addCommand<EvaluateArguments>(app, "evaluate", "Measure accuracy on labelled images");
  addCommand<ReproduceArguments>(app, "reproduce", "Rerun the tables and figures of the REN and TSSR papers");
  addCommand<ListArguments>(app, "list", "Show who is in a gallery");
  addCommand<RenameArguments>(app, "rename", "Change a person's label");
  addCommand<RemoveArguments>(app, "remove", "Erase a person from a gallery");
  addCommand<DecomposeArguments>(app, "decompose", "Write an image's colour, cartoon and texture channels");
  addCommand<SolveArguments>(app, "solve", "Code signals over a dictionary, from NumPy files; nothing is rescaled");
  addCommand<AnalyseArguments>(app, "analyse", "Print a coherence, a lasso path or the sign-recovery conditions");

  try {
    app.parse(argc, argv);
  } catch (const CLI::RuntimeError& failure) {
    return failure.get_exit_code();
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == EXIT_SUCCESS ? EXIT_SUCCESS : kUsageError;
  }
  if (!app.get_subcommands().empty()) return EXIT_SUCCESS;
  std::cerr << app.help();
  return kUsageError;
}

}  // namespace sparseye::cli
