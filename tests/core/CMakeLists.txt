# Catch2 2.13 (as Debian 12 and Ubuntu 22.04 package it) serves as well as Catch2 3.
find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  set(archive ${CMAKE_CURRENT_BINARY_DIR}/catch2.tar.gz)
  if(NOT EXISTS ${CMAKE_CURRENT_BINARY_DIR}/Catch2-3.7.1)
    message(STATUS "Catch2 is not installed: downloading it")
    file(DOWNLOAD https://github.com/catchorg/Catch2/archive/refs/tags/v3.7.1.tar.gz ${archive}
      TLS_VERIFY ON INACTIVITY_TIMEOUT 20 STATUS download)
    list(GET download 0 failed)
    if(failed)
      message(FATAL_ERROR "The tests need Catch2, which could not be downloaded. Install it with "
        "`sudo apt install catch2` or `brew install catch2`, or pass -DPTW_TESTS=OFF.")
    endif()
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
  endif()
  add_subdirectory(${CMAKE_CURRENT_BINARY_DIR}/Catch2-3.7.1 catch2 EXCLUDE_FROM_ALL)
  list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_BINARY_DIR}/Catch2-3.7.1/extras)
endif()

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE ptw::core)

if(Catch2_FOUND AND Catch2_VERSION VERSION_LESS 3)
  file(CONFIGURE OUTPUT main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  target_sources(core_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/main.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(core_tests PRIVATE Catch2::Catch2)
else()
  target_link_libraries(core_tests PRIVATE Catch2::Catch2WithMain)
endif()

include(Catch)
catch_discover_tests(core_tests)
