# Headers, libraries, and the files that find_package and pkg-config read. All can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS ${libraries} EXPORT thimble)
install(DIRECTORY include/thimble DESTINATION include)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/thimble)
install(EXPORT thimble NAMESPACE thimble:: FILE thimble-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(thimble-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/thimble-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH prefix_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(cmake/thimble.pc.in thimble.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/thimble.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
