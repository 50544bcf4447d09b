find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
    message(STATUS "Google Benchmark is not installed: there is no buddhichal-benchmarks target")
    return()
endif()

add_executable(buddhichal-benchmarks EXCLUDE_FROM_ALL benchmarks.cpp)
target_link_libraries(buddhichal-benchmarks PRIVATE buddhichal_perft buddhichal_training benchmark::benchmark_main)
