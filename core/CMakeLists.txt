# Each folder of games/ holds one game: its sources, and its public header under include/.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS dp/*.cpp games/*.cpp judge/*.cpp problems/*.cpp)
file(GLOB header_folders CONFIGURE_DEPENDS include games/*/include)

# What reads texts and fills tables is compiled apart, so that the engine can ask for speed there
# and for size elsewhere.
file(GLOB fast_sources CONFIGURE_DEPENDS src/*.cpp parse/*.cpp dp/diagonals.cpp games/*/*.cpp)
list(REMOVE_ITEM sources ${fast_sources})
add_library(ptw_fast OBJECT ${fast_sources})
target_compile_features(ptw_fast PRIVATE cxx_std_20)
target_include_directories(ptw_fast PRIVATE ${header_folders})
if(BUILD_SHARED_LIBS)
  set_target_properties(ptw_fast PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

add_library(ptw_core $<TARGET_OBJECTS:ptw_fast> ${sources})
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
