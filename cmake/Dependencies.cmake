# Each library is taken from the system if it is there, and otherwise downloaded at a pinned release.
# With BUDDHICHAL_DOWNLOAD off, the Debian packages of the missing ones are listed in
# missing-packages.txt instead, for the scripts to install.

include(FetchContent)

set(missing_packages "")

# A cross-build can use the host's header-only libraries. They are symlinked into a private folder, to keep the rest
# of /usr/include off the include path.
function(borrow_headers name)
    set(folder "${PROJECT_BINARY_DIR}/borrowed")
    file(MAKE_DIRECTORY "${folder}")
    foreach(headers IN LISTS ARGN)
        file(CREATE_LINK "/usr/include/${headers}" "${folder}/${headers}" SYMBOLIC)
    endforeach()
    add_library(${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${name} INTERFACE "${folder}")
    if(ARGN STREQUAL "fmt")
        target_compile_definitions(${name} INTERFACE FMT_HEADER_ONLY)
    endif()
endfunction()

# For a library that is only headers, and whose own CMake files differ from one system to the next.
# The last arguments name the files and folders that it installs in /usr/include.
macro(header_dependency name header debian_package repository tag subfolder)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES utf8cpp)
    if(CMAKE_CROSSCOMPILING AND EXISTS "/usr/include/${header}")
        borrow_headers(${name} ${ARGN})
    elseif(${name}_INCLUDE_DIR)
        add_library(${name} INTERFACE IMPORTED GLOBAL)
        target_include_directories(${name} INTERFACE "${${name}_INCLUDE_DIR}")
    elseif(BUDDHICHAL_DOWNLOAD)
        message(STATUS "${name} is not installed: downloading ${tag}")
        FetchContent_Declare(${name} GIT_REPOSITORY "https://github.com/${repository}.git" GIT_TAG ${tag} GIT_SHALLOW ON
                             GIT_SUBMODULES "" SOURCE_SUBDIR ${subfolder})
        FetchContent_MakeAvailable(${name})
        add_library(${name} INTERFACE IMPORTED GLOBAL)
        target_include_directories(${name} INTERFACE "${${name}_SOURCE_DIR}/${subfolder}")
    else()
        string(APPEND missing_packages " ${debian_package}")
    endif()
endmacro()

macro(download_dependency name target headers debian_package repository tag)
    if(CMAKE_CROSSCOMPILING AND EXISTS "/usr/include/${headers}")
        borrow_headers(${name}::${target} ${headers})
    elseif(BUDDHICHAL_DOWNLOAD)
        message(STATUS "${name} is not installed: downloading ${tag}")
        FetchContent_Declare(${name} GIT_REPOSITORY "https://github.com/${repository}.git" GIT_TAG ${tag} GIT_SHALLOW ON)
        FetchContent_MakeAvailable(${name})
        # Keeps our warnings out of its headers.
        get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
        set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
    else()
        string(APPEND missing_packages " ${debian_package}")
    endif()
endmacro()

find_package(Threads REQUIRED)

set(FMT_INSTALL OFF CACHE BOOL "Packages hold no headers of fmt")
if(NOT TARGET fmt::fmt-header-only)
    find_package(fmt 8 QUIET)
endif()
if(NOT TARGET fmt::fmt-header-only)
    download_dependency(fmt fmt-header-only fmt libfmt-dev fmtlib/fmt 10.2.1)
endif()

find_package(CLI11 2.1 QUIET)
if(BUDDHICHAL_PROGRAMS AND NOT CLI11_FOUND)
    download_dependency(CLI11 CLI11 CLI libcli11-dev CLIUtils/CLI11 v2.4.2)
endif()

find_package(nlohmann_json 3.11 QUIET)
if((BUDDHICHAL_PROGRAMS OR EMSCRIPTEN) AND NOT nlohmann_json_FOUND)
    download_dependency(nlohmann_json nlohmann_json nlohmann nlohmann-json3-dev nlohmann/json v3.11.3)
endif()

header_dependency(buddhichal_expected tl/expected.hpp libexpected-dev TartanLlama/expected v1.1.0 include tl)
header_dependency(buddhichal_utfcpp utf8.h libutfcpp-dev nemtrif/utfcpp v4.0.6 source utf8.h utf8)

# libedit, libarchive, zlib and Fathom are optional, and never downloaded. The scripts install them if they can.
option(BUDDHICHAL_LINE_EDITING "Use libedit in the terminal game, if it is installed" ON)
find_path(LIBEDIT_INCLUDE_DIR histedit.h)
find_library(LIBEDIT_LIBRARY edit)

if(BUDDHICHAL_STATIC AND LIBEDIT_LIBRARY)
    set(libedit_link -l:libedit.a -l:libtinfo.a -l:libbsd.a -l:libmd.a)
else()
    set(libedit_link "${LIBEDIT_LIBRARY}")
endif()

if(NOT CMAKE_CROSSCOMPILING)
    find_package(LibArchive 3.3.3 QUIET)
    find_package(ZLIB QUIET)
endif()

# Only buddhichal-web needs these. They are never downloaded, and the rest builds without.
set(has_web OFF)
if(BUDDHICHAL_WEB AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    find_path(BEAST_INCLUDE_DIR boost/beast/websocket.hpp)
    find_path(URIPARSER_INCLUDE_DIR uriparser/Uri.h)
    find_library(URIPARSER_LIBRARY uriparser)
    find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp)
    if(BUDDHICHAL_STATIC)
        find_library(SQLite3_LIBRARY libsqlite3.a)
    endif()
    find_package(SQLite3 3.24 QUIET)
    if(SQLite3_FOUND)
        find_package(SQLiteCpp QUIET)
    endif()
    if(BEAST_INCLUDE_DIR AND URIPARSER_LIBRARY AND QRCODEGEN_LIBRARY AND SQLiteCpp_FOUND)
        set(has_web ON)
    else()
        message(STATUS "Without Boost, SQLiteCpp, uriparser and qrcodegen: buddhichal-web will not be built")
    endif()
endif()

if(BUDDHICHAL_TESTS)
    find_package(Catch2 QUIET)
    if(NOT Catch2_FOUND OR Catch2_VERSION VERSION_LESS 2.13)
        download_dependency(Catch2 Catch2 catch2 catch2 catchorg/Catch2 v3.7.1)
        set(Catch2_VERSION 3.7.1)
    endif()
endif()

if(missing_packages)
    file(WRITE "${PROJECT_BINARY_DIR}/missing-packages.txt" "${missing_packages}\n")
    message(FATAL_ERROR "Install${missing_packages}, or set BUDDHICHAL_DOWNLOAD=ON")
endif()
