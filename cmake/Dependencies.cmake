# Each library is taken from the system if it is there, and otherwise downloaded at a pinned release.

include(FetchContent)

function(download_dependency name repository tag)
    message(STATUS "${name} is not installed: downloading ${tag}")
    FetchContent_Declare(${name} GIT_REPOSITORY "https://github.com/${repository}.git" GIT_TAG ${tag} GIT_SHALLOW ON)
    FetchContent_MakeAvailable(${name})
endfunction()

# Keeps our warnings out of a downloaded library's headers.
function(treat_as_system target)
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${folders}")
endfunction()

find_package(Threads REQUIRED)

find_package(fmt 8 QUIET)
if(NOT fmt_FOUND)
    download_dependency(fmt fmtlib/fmt 10.2.1)
    treat_as_system(fmt-header-only)
endif()

find_package(CLI11 2 QUIET)
if(NOT CLI11_FOUND)
    download_dependency(CLI11 CLIUtils/CLI11 v2.4.2)
    treat_as_system(CLI11)
endif()

if(BUDDHICHAL_TESTS)
    find_package(Catch2 QUIET)
    if(NOT Catch2_FOUND OR Catch2_VERSION VERSION_LESS 2.13)
        download_dependency(Catch2 catchorg/Catch2 v3.7.1)
        treat_as_system(Catch2)
        set(Catch2_VERSION 3.7.1)
    endif()
endif()
