# The boot loader and its application, as a project of their own that embeds thimble.
cmake_minimum_required(VERSION 3.21)
project(boot LANGUAGES C ASM)

set(LEVEL 2 CACHE STRING "Of the keys: 2, 3 or 5")
set(KEY_FOLDER "" CACHE PATH "Holds NAME_key.h, from `thimble pubkey --format c --name NAME_key`")

set(THIMBLE_BACKEND cortex-m4)
add_subdirectory(../.. thimble)
add_compile_options(-Os -Wall -Wextra -Werror -ffunction-sections)
include(../../boards/cortex-m/firmware.cmake)

file(GLOB key_headers CONFIGURE_DEPENDS RELATIVE "${KEY_FOLDER}" "${KEY_FOLDER}/*_key.h")
if(NOT key_headers)
  message(FATAL_ERROR "KEY_FOLDER ('${KEY_FOLDER}') holds no NAME_key.h")
endif()
foreach(header IN LISTS key_headers)
  if(NOT header MATCHES "^([A-Za-z_][A-Za-z0-9_]*)\\.h$")
    message(FATAL_ERROR "${header}: a key's header must be named after its array")
  endif()
  string(APPEND key_includes "#include \"${header}\"\n")
  string(APPEND key_entries "    {&${CMAKE_MATCH_1}, &${CMAKE_MATCH_1}_hash},\n")
endforeach()
configure_file(keys.c.in keys.c @ONLY)

if(LEVEL EQUAL 2)
  set(ram_bytes 4096)
else()
  set(ram_bytes 6144)
endif()
firmware(loader ${ram_bytes} 0 loader.c image_check.c ${PROJECT_BINARY_DIR}/keys.c)
target_compile_definitions(loader PRIVATE IMAGE_LEVEL=${LEVEL})
target_include_directories(loader PRIVATE . "${KEY_FOLDER}")

firmware(app 4096 0x10200 app.c) # the slot, and a header of 0x200 bytes
