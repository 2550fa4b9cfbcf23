#pragma once

namespace sparseye::cli {

/// Parses the arguments, runs the command that they name, and returns the exit status.
int runCommandLine(int argc, char** argv);

}  // namespace sparseye::cli
