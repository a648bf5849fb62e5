add_library(ptw_core
  src/anti_greedy.cpp
  src/call_tree.cpp
  src/check/bugs.cpp
  src/check/check_table.cpp
  src/check/faults.cpp
  src/check/fit.cpp
  src/check/layout.cpp
  src/check/meaning.cpp
  src/check/verdict.cpp
  src/comparison.cpp
  src/diagonal.cpp
  src/fill_order.cpp
  src/game.cpp
  src/heat.cpp
  src/lengthen.cpp
  src/linear.cpp
  src/linear_lead.cpp
  src/make_row.cpp
  src/method.cpp
  src/parse/cases.cpp
  src/parse/fold.cpp
  src/parse/grid.cpp
  src/parse/keyed_table.cpp
  src/parse/list.cpp
  src/parse/locate.cpp
  src/parse/number.cpp
  src/parse/parse.cpp
  src/parse/printed_table.cpp
  src/parse/separators.cpp
  src/parse/sheet.cpp
  src/parse/split.cpp
  src/parse/statement.cpp
  src/parse/titles.cpp
  src/parse/tokens.cpp
  src/play_out.cpp
  src/practice.cpp
  src/puzzle.cpp
  src/quiz.cpp
  src/random.cpp
  src/review.cpp
  src/rolling.cpp
  src/row.cpp
  src/solve.cpp
  src/strategy.cpp
  src/table.cpp
)
add_library(ptw::core ALIAS ptw_core)
target_compile_features(ptw_core PUBLIC cxx_std_20)
target_include_directories(ptw_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(ptw_core PROPERTIES EXPORT_NAME core)

# The library depends on nothing, so its exported target is the whole package configuration.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ptw)
write_basic_package_version_file(ptw-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS ptw_core EXPORT ptw-config INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT ptw-config NAMESPACE ptw:: DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ptw-config-version.cmake DESTINATION ${package_folder})
