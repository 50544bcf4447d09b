# One library for each folder of folders.cmake. A library is built only when a program or a test needs it.

add_library(buddhichal_common INTERFACE)
target_include_directories(buddhichal_common INTERFACE "${engine_folder}")
target_link_libraries(buddhichal_common INTERFACE buddhichal_options buddhichal_expected Threads::Threads)
# Release builds use header-only fmt, to avoid a runtime dependency. Development builds compile faster with its library.
if((BUDDHICHAL_SANITIZE OR NOT BUDDHICHAL_LTO) AND NOT BUDDHICHAL_STATIC AND TARGET fmt::fmt)
    target_link_libraries(buddhichal_common INTERFACE fmt::fmt)
else()
    target_link_libraries(buddhichal_common INTERFACE fmt::fmt-header-only)
endif()

# Makes the folder's target an interface to a library that it shares with the rest of its group, and sets `result` to
# that library. A unity build of a whole group parses the system headers far fewer times.
function(join_group_library result folder)
    string(REGEX MATCH "^(frontends/web|[^/]+)" group ${folder})
    folder_targets(library group/${group})
    if(NOT TARGET ${library})
        add_library(${library} STATIC EXCLUDE_FROM_ALL)
    endif()
    folder_closure(other_folders ${folder})
    list(FILTER other_folders EXCLUDE REGEX "^${group}(/|$)")
    folder_targets(dependencies ${other_folders})
    target_link_libraries(${library} PUBLIC buddhichal_common ${dependencies})

    folder_targets(target ${folder})
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${library})
    set(${result} ${library} PARENT_SCOPE)
endfunction()

# Sets library_of_FOLDER to the library that compiles the folder's sources.
function(add_folder_library folder)
    folder_targets(target ${folder})
    folder_targets(dependencies ${uses_${folder}})
    folder_sources(sources ${folder})
    if(NOT sources AND NOT folder STREQUAL "base")
        add_library(${target} INTERFACE)
        target_link_libraries(${target} INTERFACE buddhichal_common ${dependencies})
        return()
    endif()
    # The command lines are compiled with other flags, and the installed library's names would clash with ours.
    if(BUDDHICHAL_GROUP_LIBRARIES AND NOT folder MATCHES "^library|/cli$")
        join_group_library(target ${folder})
    else()
        add_library(${target} STATIC EXCLUDE_FROM_ALL)
        target_link_libraries(${target} PUBLIC buddhichal_common ${dependencies})
    endif()
    set(library_of_${folder} ${target} PARENT_SCOPE)
    target_sources(${target} PRIVATE ${sources})
    embed_folder_data(${target} ${folder})
    if(folder MATCHES "${profiled_folders}")
        target_compile_options(${target} PRIVATE ${profile_flags})
    endif()
    # These are mostly other libraries' templates, which take longer to optimise than the tests take to run them.
    if(CMAKE_BUILD_TYPE STREQUAL "Debug" AND folder MATCHES "^frontends/web|/cli$")
        target_compile_options(${target} PRIVATE -O0)
    endif()
endfunction()

if(NOT has_web)
    list(FILTER all_folders EXCLUDE REGEX "^frontends/web")
endif()
foreach(folder IN LISTS all_folders)
    add_folder_library(${folder})
endforeach()

# Third-party libraries.

target_link_libraries(${library_of_base/text} PRIVATE buddhichal_utfcpp)
target_link_libraries(${library_of_eval/syzygy} PUBLIC buddhichal_fathom)
target_link_libraries(buddhichal_base_json INTERFACE nlohmann_json::nlohmann_json)
target_link_libraries(${library_of_frontends/console} PUBLIC CLI11::CLI11)

if(LIBEDIT_INCLUDE_DIR AND LIBEDIT_LIBRARY AND BUDDHICHAL_LINE_EDITING)
    target_include_directories(${library_of_frontends/terminal} SYSTEM PRIVATE "${LIBEDIT_INCLUDE_DIR}")
    target_link_libraries(${library_of_frontends/terminal} PRIVATE ${libedit_link})
    target_compile_definitions(${library_of_frontends/terminal} PUBLIC BUDDHICHAL_HAS_LIBEDIT)
else()
    message(STATUS "Without libedit: play will have no line editing or history")
endif()

if(LibArchive_FOUND AND ZLIB_FOUND AND NOT BUDDHICHAL_STATIC)
    target_link_libraries(${library_of_base/archive} PRIVATE LibArchive::LibArchive ZLIB::ZLIB)
    target_compile_definitions(${library_of_base/archive} PUBLIC BUDDHICHAL_HAS_LIBARCHIVE)
else()
    message(STATUS "Without libarchive and zlib: compressed files will not be read")
endif()

if(has_web)
    target_link_libraries(${library_of_frontends/web/storage} PUBLIC SQLiteCpp)
    target_link_libraries(${library_of_frontends/web/messages} PRIVATE "${QRCODEGEN_LIBRARY}")
    target_link_libraries(${library_of_frontends/web/access} PUBLIC "${URIPARSER_LIBRARY}")
    target_include_directories(${library_of_frontends/web/access} SYSTEM PUBLIC "${URIPARSER_INCLUDE_DIR}")
    target_include_directories(${library_of_frontends/web/http} SYSTEM PRIVATE "${BEAST_INCLUDE_DIR}")
endif()

# These targets exist only to test and lint engine/library. cmake/Library.cmake builds the installed library.
target_include_directories(buddhichal_library_include_buddhichal INTERFACE "${engine_folder}/library/include")
target_compile_definitions(buddhichal_library_api PUBLIC BUDDHICHAL_INTERNAL)

# The programs.

function(add_program name folder main)
    folder_targets(library ${folder})
    add_executable(${name} ${folder}/${main})
    target_link_libraries(${name} PRIVATE ${library})
    target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-O0>)
endfunction()

add_program(buddhichal frontends/cli engine_main.cpp)
add_program(buddhichal-train trainer/cli train_main.cpp)
if(has_web)
    add_program(buddhichal-web frontends/web web_main.cpp)
endif()

if(WIN32)
    enable_language(RC)
    target_sources(buddhichal PRIVATE "${PROJECT_SOURCE_DIR}/cmake/packaging/windows.rc")
endif()

add_custom_target(perft COMMAND buddhichal perft 7 USES_TERMINAL COMMENT "Counting from the start position")
add_custom_target(bench COMMAND buddhichal bench USES_TERMINAL COMMENT "Searching the bench positions")
