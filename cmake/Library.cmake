# buddhichal::buddhichal, for other programs. It is one archive that needs no other library, and mostly one unit, which
# is as fast as link-time optimisation and suits any linker.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(library_layers base chess game nnue notation perft syzygy eval search opening skill player review library)
if(EMSCRIPTEN)
    list(APPEND library_layers uci)
endif()
list(TRANSFORM library_layers REPLACE "(.+)" "${engine_folder}/\\1/*.cpp")
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS ${library_layers})
list(FILTER library_sources EXCLUDE REGEX "/(review_json|child_process[_a-z]*|uci_client|bisection)\\.cpp$")
list(APPEND library_sources "${engine_folder}/table/lessons.cpp" "${engine_folder}/table/move_entry.cpp")
keep_sources_for_platform(library_sources)

add_library(buddhichal_bundle STATIC ${library_sources})
add_library(buddhichal::buddhichal ALIAS buddhichal_bundle)
embed(buddhichal_bundle eval built_in_network_bytes "${BUDDHICHAL_NETWORK}")
embed(buddhichal_bundle opening built_in_book_bytes "${PROJECT_SOURCE_DIR}/book/openings.txt")
embed(buddhichal_bundle skill built_in_model_bytes "${engine_folder}/skill/default.skill")
set_target_properties(buddhichal_bundle PROPERTIES
    EXPORT_NAME buddhichal OUTPUT_NAME buddhichal UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
    INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_features(buddhichal_bundle PUBLIC cxx_std_20)
target_compile_definitions(buddhichal_bundle PRIVATE BUDDHICHAL_INTERNAL)
# A project that sets no build type would get an engine that is many times slower.
target_compile_options(buddhichal_bundle PRIVATE $<$<CONFIG:>:-O2 -DNDEBUG>)
target_include_directories(buddhichal_bundle
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
    PRIVATE "${engine_folder}")
foreach(dependency buddhichal_options fmt::fmt-header-only buddhichal_expected buddhichal_utfcpp)
    target_link_libraries(buddhichal_bundle PRIVATE $<BUILD_INTERFACE:${dependency}>)
endforeach()

if(EMSCRIPTEN)
    file(GLOB wasm_sources CONFIGURE_DEPENDS "${engine_folder}/wasm/*.cpp")
    add_executable(buddhichal-wasm ${wasm_sources})
    set_target_properties(buddhichal-wasm PROPERTIES OUTPUT_NAME core SUFFIX .js)
    target_compile_definitions(buddhichal-wasm PRIVATE BUDDHICHAL_INTERNAL)
    target_include_directories(buddhichal-wasm PRIVATE "${engine_folder}")
    target_link_libraries(buddhichal-wasm PRIVATE buddhichal_bundle fmt::fmt-header-only buddhichal_expected
                          nlohmann_json::nlohmann_json)
    target_link_options(buddhichal-wasm PRIVATE
        --no-entry -sEXPORT_ES6 -sMODULARIZE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB -sDYNAMIC_EXECUTION=0
        -sENVIRONMENT=web,worker,node -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU16,HEAP32,UTF8ToString)
    return()
endif()
target_link_libraries(buddhichal_bundle PRIVATE Threads::Threads)

if(is_top_level)
    set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/buddhichal")
    install(TARGETS buddhichal_bundle EXPORT buddhichal-targets)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" TYPE INCLUDE)
    install(EXPORT buddhichal-targets NAMESPACE buddhichal:: DESTINATION "${package_folder}")
    write_basic_package_version_file(buddhichal-config-version.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES packaging/buddhichal-config.cmake "${PROJECT_BINARY_DIR}/buddhichal-config-version.cmake"
            DESTINATION "${package_folder}")
endif()
