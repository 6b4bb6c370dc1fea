cmake_minimum_required(VERSION 3.21)
project(thimble VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Post-quantum signatures for microcontrollers")

set(THIMBLE_BACKEND portable CACHE STRING "Kernels to use: portable, cortex-m4, cortex-m3, rv32 or avx2")
set_property(CACHE THIMBLE_BACKEND PROPERTY STRINGS portable cortex-m4 cortex-m3 rv32 avx2)
option(THIMBLE_MIN_STACK "Use the least stack (2 KiB on a Cortex-M4), and sign more slowly" OFF)
option(THIMBLE_MIN_FLASH "Optimise for size, at about a third of the speed" OFF)
option(THIMBLE_HOOK_KECCAK "Call thimble_hook_keccak for the permutation" OFF)
option(THIMBLE_HOOK_PROGRESS "Call thimble_hook_progress between components" OFF)
option(THIMBLE_SHARED "Also build a shared library, thimble::shared" OFF)
option(THIMBLE_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(THM_DEVELOPER "Make warnings errors" OFF)
option(THM_PROGRAMS "Add the demos and the test programs" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(THM_DEVELOPER)
  add_compile_options(-Wall -Wextra -Werror -Wconversion -Wshadow -Wvla -Wstrict-prototypes
                      -Wmissing-prototypes -Wundef -Wcast-align $<$<COMPILE_LANGUAGE:C>:-Wpedantic>)
endif()

set(avx2_tuning -O3 -mavx2 -mbmi -mbmi2)

# Every file compiles for every target, if only to nothing.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
if(THIMBLE_BACKEND MATCHES "^(cortex-m4|cortex-m3|rv32)$")
  enable_language(ASM)
  file(GLOB_RECURSE assembly CONFIGURE_DEPENDS src/*.S)
  list(APPEND sources ${assembly})
  string(MAKE_C_IDENTIFIER THIMBLE_BACKEND_${THIMBLE_BACKEND} definitions)
  string(TOUPPER ${definitions} definitions)
elseif(THIMBLE_BACKEND STREQUAL "avx2")
  set(definitions THIMBLE_BACKEND_AVX2)
  set(tuning ${avx2_tuning})
elseif(NOT THIMBLE_BACKEND STREQUAL "portable")
  message(FATAL_ERROR "THIMBLE_BACKEND is '${THIMBLE_BACKEND}'; it must be portable, cortex-m4, cortex-m3, rv32 or avx2")
endif()
foreach(option THIMBLE_MIN_STACK THIMBLE_HOOK_KECCAK THIMBLE_HOOK_PROGRESS)
  if(${option})
    list(APPEND definitions ${option})
  endif()
endforeach()
if(THIMBLE_MIN_FLASH)
  list(APPEND tuning -Os)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "avr")
  list(APPEND tuning -fasm) # enables __flash, which is not ISO C
endif()

function(thimble_library name type)
  add_library(${name} ${type} ${sources})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME thimble C_STANDARD 11 C_EXTENSIONS OFF
                        C_VISIBILITY_PRESET hidden)
  target_include_directories(${name} PRIVATE src
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
  target_compile_definitions(${name} PRIVATE ${definitions})
  # The stack and cycle figures are for -O2, so that is used whatever the build type.
  target_compile_options(${name} PRIVATE -O2 -Wno-psabi -ffunction-sections -fdata-sections ${tuning}
                         ${THM_LAST_FLAGS}) # the tests try other levels
endfunction()

thimble_library(thimble STATIC)
add_library(thimble::thimble ALIAS thimble)
set(libraries thimble)
if(THIMBLE_SHARED)
  thimble_library(thimble_shared SHARED)
  set_target_properties(thimble_shared PROPERTIES EXPORT_NAME shared VERSION ${PROJECT_VERSION}
                        SOVERSION ${PROJECT_VERSION_MAJOR})
  add_library(thimble::shared ALIAS thimble_shared)
  list(APPEND libraries thimble_shared)
endif()

if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  include(cmake/python.cmake)
elseif(THIMBLE_INSTALL)
  include(cmake/install.cmake)
endif()
if(THM_PROGRAMS)
  include(cmake/programs.cmake)
endif()
