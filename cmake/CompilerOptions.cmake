# Flags for our own code, which links `buddhichal_options`. Downloaded dependencies do not get them.

include(CheckCXXCompilerFlag)
include(CheckIPOSupported)

add_library(buddhichal_options INTERFACE)
target_compile_options(buddhichal_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wcast-qual
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wundef
    $<$<BOOL:${BUDDHICHAL_WERROR}>:-Werror>
    # Lets square roots be vectorised. Nothing reads errno after arithmetic.
    -fno-math-errno)

if(BUDDHICHAL_NATIVE)
    check_cxx_compiler_flag(-march=native compiler_knows_native)
    if(compiler_knows_native)
        target_compile_options(buddhichal_options INTERFACE -march=native)
    endif()
endif()

if(BUDDHICHAL_SANITIZE)
    target_compile_options(buddhichal_options INTERFACE
        -fsanitize=${BUDDHICHAL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    target_link_options(buddhichal_options INTERFACE -fsanitize=${BUDDHICHAL_SANITIZE})
endif()

if(BUDDHICHAL_FUZZERS)
    target_compile_options(buddhichal_options INTERFACE -fsanitize=fuzzer-no-link)
    target_link_options(buddhichal_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

if(BUDDHICHAL_LTO)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()
