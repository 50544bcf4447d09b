cmake_minimum_required(VERSION 3.20)

file(STRINGS engine/base/version.h version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(Buddhichal VERSION ${version} DESCRIPTION "A UCI chess engine" LANGUAGES CXX)

option(BUDDHICHAL_NATIVE "Tune for this machine's processor" ON)
option(BUDDHICHAL_LTO "Optimise across source files in release builds" ON)
option(BUDDHICHAL_TESTS "Build the tests" ON)
option(BUDDHICHAL_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(BUDDHICHAL_WERROR "Treat warnings as errors" OFF)
option(BUDDHICHAL_DOWNLOAD "Download libraries that are not installed" ON)
set(BUDDHICHAL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(BUDDHICHAL_NETWORK "${PROJECT_SOURCE_DIR}/engine/eval/default.net" CACHE FILEPATH "The network to build in")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Dependencies.cmake)
include(cmake/CompilerOptions.cmake)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_subdirectory(engine)

if(BUDDHICHAL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
