# add_layer(NAME [LAYERS IT USES] [FILES PATTERN]): a library of the .cpp files in the folder NAME and below it, or of
# those that match the pattern.
function(add_layer name)
    cmake_parse_arguments(layer "" FILES "" ${ARGN})
    if(layer_FILES)
        file(GLOB sources CONFIGURE_DEPENDS ${layer_FILES})
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    endif()
    list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
        list(FILTER sources EXCLUDE REGEX "/kernels_neon\\.cpp$")
    endif()
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
        list(FILTER sources EXCLUDE REGEX "/kernels_avx[0-9]+\\.cpp$")
    endif()
    add_library(buddhichal_${name} STATIC ${sources})
    list(TRANSFORM layer_UNPARSED_ARGUMENTS PREPEND buddhichal_)
    target_link_libraries(buddhichal_${name} PUBLIC ${layer_UNPARSED_ARGUMENTS})
endfunction()

# Builds a file or a folder into a layer, as a function that returns the bytes.
function(embed layer function input)
    if(IS_DIRECTORY "${input}")
        file(GLOB_RECURSE contents CONFIGURE_DEPENDS "${input}/*")
    endif()
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" -DLAYER=${layer} -DFUNCTION=${function}
                -P "${script}"
        DEPENDS "${input}" ${contents} "${script}"
        VERBATIM)
    set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(buddhichal_${layer} PRIVATE "${output}")
endfunction()

add_layer(base options)
add_layer(chess base)
add_layer(game chess)
add_layer(nnue chess)
add_layer(notation chess)
add_layer(perft notation)
add_layer(syzygy chess fathom)
add_layer(eval nnue)
add_layer(search eval syzygy)
add_layer(opening notation search)
add_layer(skill chess)
add_layer(player opening skill)
add_layer(training opening skill)
add_layer(review game player)
add_layer(coach review)
add_layer(table game player)
add_layer(terminal coach table)
add_layer(uci perft player)
add_layer(apps notation FILES apps/*.cpp)
add_layer(engine_app apps terminal uci FILES apps/engine/*.cpp)
add_layer(train_app apps training FILES apps/train/*.cpp)

target_include_directories(buddhichal_base PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
# Header-only keeps the programs free of a shared library. Builds for development prefer to compile sooner.
if((BUDDHICHAL_SANITIZE OR NOT BUDDHICHAL_LTO) AND NOT BUDDHICHAL_STATIC AND TARGET fmt::fmt)
    target_link_libraries(buddhichal_base PUBLIC fmt::fmt Threads::Threads)
else()
    target_link_libraries(buddhichal_base PUBLIC fmt::fmt-header-only Threads::Threads)
endif()

target_link_libraries(buddhichal_base PUBLIC expected PRIVATE utfcpp)

foreach(layer coach review table training)
    target_link_libraries(buddhichal_${layer} PRIVATE nlohmann_json::nlohmann_json)
endforeach()
if(LIBEDIT_INCLUDE_DIR AND LIBEDIT_LIBRARY AND BUDDHICHAL_LINE_EDITING)
    target_include_directories(buddhichal_terminal SYSTEM PRIVATE "${LIBEDIT_INCLUDE_DIR}")
    target_link_libraries(buddhichal_terminal PRIVATE ${libedit_link})
    target_compile_definitions(buddhichal_terminal PUBLIC BUDDHICHAL_HAS_LIBEDIT)
else()
    message(STATUS "Without libedit: play will have no line editing or history")
endif()

set_source_files_properties(nnue/simd/kernels_avx2.cpp PROPERTIES COMPILE_OPTIONS "-mavx2")
set_source_files_properties(nnue/simd/kernels_avx512.cpp PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512bw")

if(WIN32)
    # The macros of windows.h would reach every other file of a unit.
    file(GLOB_RECURSE windows_sources "*_windows.cpp")
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    # GCC aligns the stack to only 16 bytes there, and yet spills vectors as if it were more.
    set_property(SOURCE nnue/simd/kernels_avx2.cpp nnue/simd/kernels_avx512.cpp APPEND PROPERTY COMPILE_OPTIONS
                 -fno-lto "$<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>")
endif()

embed(eval built_in_network_bytes "${BUDDHICHAL_NETWORK}")
embed(coach report_style_bytes "${CMAKE_CURRENT_SOURCE_DIR}/coach/report.css")
embed(coach piece_drawings_bytes "${CMAKE_CURRENT_SOURCE_DIR}/web/page/board/pieces.svg")
embed(opening built_in_book_bytes "${PROJECT_SOURCE_DIR}/book/openings.txt")
embed(skill built_in_model_bytes "${CMAKE_CURRENT_SOURCE_DIR}/skill/default.skill")

add_executable(buddhichal apps/engine/engine_main.cpp)
target_link_libraries(buddhichal PRIVATE buddhichal_engine_app CLI11::CLI11)

if(WIN32)
    enable_language(RC)
    target_sources(buddhichal PRIVATE "${PROJECT_SOURCE_DIR}/packaging/windows.rc")
endif()

add_executable(buddhichal-train apps/train/train_main.cpp)
target_link_libraries(buddhichal-train PRIVATE buddhichal_train_app)
target_link_libraries(buddhichal_train_app PUBLIC CLI11::CLI11)
if(LibArchive_FOUND AND NOT BUDDHICHAL_STATIC)
    target_link_libraries(buddhichal_train_app PRIVATE LibArchive::LibArchive)
    target_compile_definitions(buddhichal_train_app PUBLIC BUDDHICHAL_HAS_LIBARCHIVE)
else()
    message(STATUS "Without libarchive: import will read only plain PGN")
endif()

if(has_web)
    add_layer(web review table)
    target_link_libraries(buddhichal_web PUBLIC SQLiteCpp PRIVATE "${URIPARSER_LIBRARY}" "${QRCODEGEN_LIBRARY}"
                          nlohmann_json::nlohmann_json)
    target_include_directories(buddhichal_web SYSTEM PRIVATE "${BEAST_INCLUDE_DIR}" "${URIPARSER_INCLUDE_DIR}")
    embed(web built_in_page_bytes "${CMAKE_CURRENT_SOURCE_DIR}/web/page")
    # Or each change to the page would compile Boost again.
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/built_in_page_bytes.cpp"
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_executable(buddhichal-web apps/web/web_main.cpp)
    target_link_libraries(buddhichal-web PRIVATE buddhichal_apps buddhichal_web CLI11::CLI11)
endif()

# These are mostly libraries' templates, which take longer to optimise than all the tests take to run them.
if(BUDDHICHAL_SANITIZE)
    foreach(target buddhichal buddhichal-train buddhichal_train_app buddhichal-web buddhichal_web)
        if(TARGET ${target})
            target_compile_options(${target} PRIVATE -O0)
        endif()
    endforeach()
endif()

add_custom_target(perft COMMAND buddhichal perft 7 USES_TERMINAL COMMENT "Counting from the start position")
add_custom_target(bench COMMAND buddhichal bench USES_TERMINAL COMMENT "Searching the bench positions")
