# cmake -DINPUT=file -DOUTPUT=file.cpp -DLAYER=name -DFUNCTION=name -P Embed.cmake
# Writes a data file as C++, so that the engine is a single file.

file(READ "${INPUT}" hex HEX)
file(SIZE "${INPUT}" size)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE "${OUTPUT}" "#include <string_view>

namespace buddhichal::${LAYER} {

std::string_view ${FUNCTION}() {
    return {\"${escaped}\", ${size}};
}

}
")
