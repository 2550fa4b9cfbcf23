# cmake -DFOLDER=samples -DFILES=a;b -DOUTPUT=source.cpp -P embed_samples.cmake
# Writes a source file in which `sampleFiles()` gives the name and the bytes of each of FILES, which are in FOLDER.
foreach(path ${FILES})
  file(RELATIVE_PATH name ${FOLDER} ${path})
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "{\"${name}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <string_view>
#include <vector>
namespace sparseye {
using namespace std::string_view_literals;
std::vector<std::pair<std::string_view, std::string_view>> sampleFiles() { return {${entries}}; }
}
")
