# Each folder of games/ holds one game: its sources, and its public header under include/.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp parse/*.cpp games/*.cpp)
file(GLOB_RECURSE judge_sources CONFIGURE_DEPENDS judge/*.cpp games/*/problems.cpp)
list(REMOVE_ITEM sources ${judge_sources})
file(GLOB header_folders CONFIGURE_DEPENDS include games/*/include)

# The judge is compiled apart, so that the engine can ask for other optimisation there.
add_library(ptw_judge OBJECT ${judge_sources})
target_compile_features(ptw_judge PRIVATE cxx_std_20)
target_include_directories(ptw_judge PRIVATE ${header_folders})
if(BUILD_SHARED_LIBS)
  set_target_properties(ptw_judge PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

add_library(ptw_core ${sources} $<TARGET_OBJECTS:ptw_judge>)
add_library(ptw::core ALIAS ptw_core)
target_compile_features(ptw_core PUBLIC cxx_std_20)
set_target_properties(ptw_core PROPERTIES EXPORT_NAME core)

# The library depends on nothing, so its exported target is the whole package configuration.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ptw)
write_basic_package_version_file(ptw-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS ptw_core EXPORT ptw-config INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT ptw-config NAMESPACE ptw:: DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ptw-config-version.cmake DESTINATION ${package_folder})

foreach(folder IN LISTS header_folders)
  target_include_directories(ptw_core PUBLIC $<BUILD_INTERFACE:${folder}>)
  install(DIRECTORY ${folder}/ TYPE INCLUDE)
endforeach()
