set(groups base chess game nnue notation perft syzygy search opening skill training player analysis review coach library table uci terminal end_to_end)
if(has_web)
    list(APPEND groups web)
endif()

set(patterns ${groups} support)
list(TRANSFORM patterns APPEND "/*.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_executable(buddhichal-tests ${sources})
add_dependencies(buddhichal-tests buddhichal buddhichal-train)
# A small network that never changes, so that shipping a new one cannot break a test of logic.
embed(buddhichal-tests eval built_in_network_bytes "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/version-5.net")

string(REGEX MATCH "^[0-9]+" catch_major_version "${Catch2_VERSION}")
target_include_directories(buddhichal-tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(buddhichal-tests PRIVATE buddhichal_engine_app buddhichal_train_app buddhichal_library $<TARGET_NAME_IF_EXISTS:buddhichal_web> nlohmann_json::nlohmann_json)
target_compile_definitions(buddhichal-tests PRIVATE
    BUDDHICHAL_CATCH_VERSION=${catch_major_version}
    BUDDHICHAL_ENGINE="$<TARGET_FILE:buddhichal>"
    BUDDHICHAL_TRAINER="$<TARGET_FILE:buddhichal-train>"
    BUDDHICHAL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    BUDDHICHAL_BENCH_COUNT="${PROJECT_SOURCE_DIR}/bench/node-count.txt")
# Optimising the tests themselves would take longer than running them.
target_compile_options(buddhichal-tests PRIVATE -O0 -fno-lto)

if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(buddhichal-tests PRIVATE support/catch.h support/chess.h support/scratch_folder.h)
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp" nnue/emulated_avx512.cpp
                                PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

if(catch_major_version GREATER_EQUAL 3)
    target_link_libraries(buddhichal-tests PRIVATE Catch2::Catch2WithMain)
else()
    file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    target_sources(buddhichal-tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(buddhichal-tests PRIVATE Catch2::Catch2)
endif()

# SIMDe lets the AVX-512 kernels be tested on any processor.
find_path(SIMDE_INCLUDE_DIR simde/x86/avx512.h)
if(SIMDE_INCLUDE_DIR)
    set_source_files_properties(nnue/emulated_avx512.cpp PROPERTIES COMPILE_OPTIONS "-O1;-Wno-psabi")
    target_include_directories(buddhichal-tests SYSTEM PRIVATE "${SIMDE_INCLUDE_DIR}")
    target_compile_definitions(buddhichal-tests PRIVATE BUDDHICHAL_HAS_SIMDE)
else()
    message(STATUS "SIMDe is not installed: the AVX-512 kernels are tested only if this processor has them")
endif()

# Sanitizers slow the search twenty times, and the long tests reach little code that the short ones miss.
if(BUDDHICHAL_SANITIZE)
    set(left_out "~[long]")
endif()
foreach(group IN LISTS groups)
    add_test(NAME ${group} COMMAND buddhichal-tests "[${group}]${left_out}")
    set_tests_properties(${group} PROPERTIES TIMEOUT 900 FAIL_REGULAR_EXPRESSION "No test(s ran| cases matched)")
endforeach()
set_tests_properties(end_to_end PROPERTIES COST 100) # The slowest starts first.

# Only so that the linter sees it. scripts/check-library.sh builds it as a user would.
add_library(buddhichal-example OBJECT EXCLUDE_FROM_ALL ../examples/cpp/duel.cpp)
target_include_directories(buddhichal-example PRIVATE ../include)

if(NOT BUDDHICHAL_SANITIZE)
    add_test(NAME strength COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/strength_test.sh" "$<TARGET_FILE:buddhichal>")
endif()

add_test(NAME layers COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/layers_test.sh")

if(has_web)
    set(web_program "$<TARGET_FILE:buddhichal-web>")
endif()
set(web_suites server)
if(NOT BUDDHICHAL_SANITIZE)
    list(APPEND web_suites browser mishaps learning)
endif()
foreach(suite IN LISTS web_suites)
    add_test(NAME web_${suite} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/web_test.sh" ${suite} ${web_program})
    set_tests_properties(web_${suite} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT BUDDHICHAL_SANITIZE)
    foreach(script train ship)
        add_test(NAME ${script}_script
                 COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}_test.sh" "$<TARGET_FILE_DIR:buddhichal>")
        set_tests_properties(${script}_script PROPERTIES TIMEOUT 300)
    endforeach()
endif()

if(BUDDHICHAL_FUZZERS)
    foreach(reader book fen network pgn uci)
        add_executable(fuzz-${reader} fuzz/${reader}_fuzzer.cpp fuzz/entry.cpp)
        target_link_libraries(fuzz-${reader} PRIVATE buddhichal_notation buddhichal_uci)
        target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
