# How the source is gathered, for the programs' layers and for the library alike.

set(engine_folder "${PROJECT_SOURCE_DIR}/engine")

# Leaves in the list only what is for this system and processor, and gives each kernel its instruction set.
function(keep_sources_for_platform list)
    set(unwanted "_main")
    if(WIN32)
        list(APPEND unwanted _posix)
    else()
        list(APPEND unwanted _windows)
    endif()
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64|ARM64")
        list(APPEND unwanted /kernels_neon)
    endif()
    if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
        list(APPEND unwanted /kernels_avx2 /kernels_avx512)
    endif()
    if(NOT EMSCRIPTEN)
        list(APPEND unwanted /kernels_wasm)
    endif()
    list(JOIN unwanted "|" unwanted)
    list(FILTER ${list} EXCLUDE REGEX "(${unwanted})\\.cpp$")
    set(${list} "${${list}}" PARENT_SCOPE)

    set(avx2 "${engine_folder}/nnue/simd/kernels_avx2.cpp")
    set(avx512 "${engine_folder}/nnue/simd/kernels_avx512.cpp")
    set_source_files_properties("${avx2}" PROPERTIES COMPILE_OPTIONS "-mavx2")
    set_source_files_properties("${avx512}" PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512bw")
    if(WIN32)
        # The macros of windows.h would reach every other file of a unit.
        file(GLOB_RECURSE windows_sources "${engine_folder}/*_windows.cpp")
        set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        # GCC aligns the stack to only 16 bytes there, and yet spills vectors as if it were more.
        set_property(SOURCE "${avx2}" "${avx512}" APPEND PROPERTY COMPILE_OPTIONS
                     -fno-lto "$<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>")
    endif()
endfunction()

# Builds a file or a folder into a target, as a function of that layer that returns the bytes.
function(embed target layer function input)
    if(IS_DIRECTORY "${input}")
        file(GLOB_RECURSE contents CONFIGURE_DEPENDS "${input}/*")
    endif()
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" -DLAYER=${layer} -DFUNCTION=${function}
                -P "${script}"
        DEPENDS "${input}" ${contents} "${script}"
        VERBATIM)
    set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE "${output}")
endfunction()
