# One library for each folder. A folder's sources are all the .cpp files in it.
function(add_layer name)
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
        list(FILTER sources EXCLUDE REGEX "/kernels_avx[0-9]+\\.cpp$")
    endif()
    add_library(buddhichal_${name} STATIC ${sources})
    list(TRANSFORM ARGN PREPEND buddhichal_)
    target_link_libraries(buddhichal_${name} PUBLIC ${ARGN})
endfunction()

add_layer(base options)
add_layer(chess base)
add_layer(eval chess)
add_layer(notation chess)
add_layer(search eval)
add_layer(training search)
add_layer(player search)
add_layer(uci player)
add_layer(apps notation training uci)

target_include_directories(buddhichal_base PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
# Header-only keeps the programs free of a shared library. Sanitizer builds prefer to compile sooner.
if(BUDDHICHAL_SANITIZE)
    target_link_libraries(buddhichal_base PUBLIC fmt::fmt Threads::Threads)
else()
    target_link_libraries(buddhichal_base PUBLIC fmt::fmt-header-only Threads::Threads)
endif()

set_source_files_properties(eval/kernels_avx2.cpp PROPERTIES COMPILE_OPTIONS "-mavx2")
set_source_files_properties(eval/kernels_avx512.cpp PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512bw")

set(embedded_network "${CMAKE_CURRENT_BINARY_DIR}/built_in_network.cpp")
add_custom_command(
    OUTPUT "${embedded_network}"
    COMMAND "${CMAKE_COMMAND}" "-DINPUT=${BUDDHICHAL_NETWORK}" "-DOUTPUT=${embedded_network}"
            -P "${PROJECT_SOURCE_DIR}/cmake/EmbedNetwork.cmake"
    DEPENDS "${BUDDHICHAL_NETWORK}" "${PROJECT_SOURCE_DIR}/cmake/EmbedNetwork.cmake"
    VERBATIM)
set_source_files_properties("${embedded_network}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
target_sources(buddhichal_eval PRIVATE "${embedded_network}")

add_executable(buddhichal apps/engine_main.cpp)
target_link_libraries(buddhichal PRIVATE buddhichal_apps CLI11::CLI11)

add_executable(buddhichal-train apps/train_main.cpp)
target_link_libraries(buddhichal-train PRIVATE buddhichal_apps CLI11::CLI11)

add_custom_target(perft COMMAND buddhichal perft 7 USES_TERMINAL COMMENT "Counting from the start position")
add_custom_target(bench COMMAND buddhichal bench USES_TERMINAL COMMENT "Searching the bench positions")
