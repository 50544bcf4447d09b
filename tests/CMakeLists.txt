# One test program for each top-level folder of engine/, and one that runs the real programs.

string(REGEX MATCH "^[0-9]+" catch_major_version "${Catch2_VERSION}")

add_library(test_options INTERFACE)
target_include_directories(test_options INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_options INTERFACE
    BUDDHICHAL_CATCH_VERSION=${catch_major_version} BUDDHICHAL_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
# Optimising the tests themselves would take longer than running them.
target_compile_options(test_options INTERFACE -O0 -fno-lto)

if(catch_major_version GREATER_EQUAL 3)
    target_link_libraries(test_options INTERFACE Catch2::Catch2WithMain)
else()
    file(CONFIGURE OUTPUT generated/catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    add_library(catch_main STATIC "${CMAKE_CURRENT_BINARY_DIR}/generated/catch_main.cpp")
    target_compile_options(catch_main PRIVATE -O0 -fno-lto)
    target_link_libraries(catch_main PUBLIC Catch2::Catch2)
    target_link_libraries(test_options INTERFACE catch_main)
endif()

add_library(test_support STATIC support/chess.cpp support/process.cpp support/pseudo_terminal.cpp)
target_link_libraries(test_support PUBLIC
    test_options buddhichal_base_process buddhichal_chess_rules buddhichal_chess_pgn_reader)

# Replaces the built-in network with a small one that never changes, so that shipping cannot break a test of logic.
add_library(test_networks OBJECT support/networks.cpp)
target_link_libraries(test_networks PUBLIC test_support buddhichal_eval)
embed(test_networks eval built_in_network_bytes "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/version-5.net")

# Sanitizers slow the search twenty times, and the long tests reach little code that the short ones miss.
if(BUDDHICHAL_SANITIZE)
    set(test_filter "~[long]")
endif()

# add_test_program(GROUP [LIBRARY...]): the tests below tests/GROUP, linked with the folders below engine/GROUP.
function(add_test_program group)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${group}/*.cpp)
    set(folders ${all_folders})
    list(FILTER folders INCLUDE REGEX "^${group}(/|$)")
    list(FILTER folders EXCLUDE REGEX "/examples/")
    if(NOT has_web)
        list(FILTER sources EXCLUDE REGEX "/frontends/web/")
        list(FILTER folders EXCLUDE REGEX "^frontends/web")
    endif()
    folder_targets(libraries ${folders})
    add_executable(${group}-tests ${sources})
    target_link_libraries(${group}-tests PRIVATE test_support ${libraries} ${ARGN})
    add_test(NAME ${group} COMMAND ${group}-tests ${test_filter})
    set_tests_properties(${group} PROPERTIES TIMEOUT 900)
endfunction()

add_test_program(base)
add_test_program(chess)
add_test_program(eval test_networks)
add_test_program(search test_networks)
foreach(group play coach frontends library trainer)
    add_test_program(${group} test_networks)
endforeach()
add_test_program(end_to_end buddhichal_play_player buddhichal_trainer_cli)
set_tests_properties(end_to_end PROPERTIES COST 100) # The slowest starts first.

add_executable(faulty-engine support/faulty_engine.cpp)
target_link_libraries(faulty-engine PRIVATE buddhichal_options)
add_dependencies(end_to_end-tests faulty-engine)
target_compile_definitions(end_to_end-tests PRIVATE BUDDHICHAL_FAULTY_ENGINE="$<TARGET_FILE:faulty-engine>")

foreach(group trainer end_to_end)
    add_dependencies(${group}-tests buddhichal buddhichal-train)
    target_compile_definitions(${group}-tests PRIVATE
        BUDDHICHAL_ENGINE="$<TARGET_FILE:buddhichal>"
        BUDDHICHAL_TRAINER="$<TARGET_FILE:buddhichal-train>"
        BUDDHICHAL_BENCH_COUNT="${PROJECT_SOURCE_DIR}/bench/node-count.txt")
endforeach()

# SIMDe lets the AVX-512 kernels be tested on any processor.
find_path(SIMDE_INCLUDE_DIR simde/x86/avx512.h)
if(SIMDE_INCLUDE_DIR)
    set_source_files_properties(eval/nnue/emulated_avx512.cpp PROPERTIES COMPILE_OPTIONS "-O1;-Wno-psabi")
    target_include_directories(eval-tests SYSTEM PRIVATE "${SIMDE_INCLUDE_DIR}")
    target_compile_definitions(eval-tests PRIVATE BUDDHICHAL_HAS_SIMDE)
else()
    message(STATUS "SIMDe is not installed: the AVX-512 kernels are tested only if this processor has them")
endif()

set(scripts "${CMAKE_CURRENT_SOURCE_DIR}/scripts")
add_test(NAME layers COMMAND "${scripts}/layers_test.sh")
if(NOT BUDDHICHAL_SANITIZE)
    add_test(NAME strength COMMAND "${scripts}/strength_test.sh" "$<TARGET_FILE:buddhichal>")
endif()

if(has_web)
    set(web_program "$<TARGET_FILE:buddhichal-web>")
endif()
set(web_suites server)
if(NOT BUDDHICHAL_SANITIZE)
    list(APPEND web_suites browser mishaps learning review)
endif()
foreach(suite IN LISTS web_suites)
    add_test(NAME web_${suite} COMMAND "${scripts}/web_test.sh" ${suite} ${web_program})
    set_tests_properties(web_${suite} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT BUDDHICHAL_SANITIZE)
    foreach(script train ship)
        add_test(NAME ${script}_script COMMAND "${scripts}/${script}_test.sh" "$<TARGET_FILE_DIR:buddhichal>")
        set_tests_properties(${script}_script PROPERTIES TIMEOUT 300)
    endforeach()
endif()

if(BUDDHICHAL_FUZZERS)
    foreach(reader book fen network pgn uci)
        add_executable(fuzz-${reader} fuzz/${reader}_fuzzer.cpp fuzz/entry.cpp)
        target_link_libraries(fuzz-${reader} PRIVATE buddhichal_chess_pgn_reader buddhichal_frontends_uci)
        target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
