# cmake -DINPUT=file.net -DOUTPUT=file.cpp -P EmbedNetwork.cmake
# Writes the network as C++, so that the engine is a single file.

file(READ "${INPUT}" hex HEX)
file(SIZE "${INPUT}" size)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE "${OUTPUT}" "#include <string_view>

namespace buddhichal::eval {

std::string_view built_in_network_bytes() {
    return {\"${escaped}\", ${size}};
}

}
")
