# cmake -DINPUT=file -DOUTPUT=source.cpp -DNAME=function -P embed.cmake
# Writes a source file in which `std::string_view NAME()` gives the bytes of INPUT.
file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace sparseye {
std::string_view ${NAME}() { return {\"${escaped}\", ${size}}; }
}
")
