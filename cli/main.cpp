#include <csignal>
#include <ostream>

#include "command_line.hpp"
#include "console.hpp"

int main(int argc, char** argv) {
  using namespace sparseye::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // A file-size limit then fails the write, as a full disk does, and is reported.
  try {
    const int status = runCommandLine(argc, argv);
    if (out().flush()) return status;
    printProblem("cannot write to standard output");
  } catch (const std::bad_alloc&) {
    printProblem("out of memory");
  } catch (const std::exception& error) {
    printProblem(error.what());
  }
  return EXIT_FAILURE;
}
