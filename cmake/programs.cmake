# The demos and the test programs. They are built only when asked for by name.
set(runner_sources tests/runner/main.c tests/runner/public_calls.c tests/runner/kernel_calls.c
                   tests/runner/inner_calls.c tests/runner/wavelet_calls.c)

if(CMAKE_CROSSCOMPILING)
  include(boards/cortex-m/firmware.cmake)
  function(demo name level ram_bytes)
    firmware(${name} ${ram_bytes} 0 examples/demo/firmware.c)
    target_compile_definitions(${name} PRIVATE LEVEL=${level})
  endfunction()

  demo(demo2 2 8192)
  demo(demo3 3 16384)
  demo(demo5 5 16384)
  demo(demo-overflow 3 8192) # too little RAM: the tests expect it to fault
  firmware(attest 8192 0 examples/attest/device.c)
  firmware(demo-wavelet 4096 0 examples/wavelet/device.c)
  firmware(runner 4194304 0 ${runner_sources} tests/runner/semihosted.c)
  # examples/boot is a project of its own. This lets the linters see its sources.
  add_library(boot OBJECT examples/boot/loader.c examples/boot/app.c)
  target_include_directories(boot PRIVATE boards include)
  target_compile_definitions(boot PRIVATE IMAGE_LEVEL=2)
else()
  add_executable(runner ${runner_sources} tests/runner/host.c)
  target_link_libraries(runner thimble)
  add_library(package OBJECT python/processor.c python/wavelet_form.c) # for the linters
  target_include_directories(package PRIVATE src include)
  add_library(nist OBJECT ports/nist/api.c) # for the linters
  target_compile_definitions(nist PRIVATE THIMBLE_NIST_LEVEL=2)
  target_link_libraries(nist thimble)
  foreach(level 2 3 5)
    add_executable(check-image${level} tests/check_image.c examples/boot/image_check.c)
    target_include_directories(check-image${level} PRIVATE examples/boot)
    target_compile_definitions(check-image${level} PRIVATE IMAGE_LEVEL=${level})
    target_link_libraries(check-image${level} thimble)
  endforeach()
endif()
target_include_directories(runner PRIVATE src)
target_compile_definitions(runner PRIVATE ${definitions})
target_compile_options(runner PRIVATE ${tuning})

get_property(programs DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
list(REMOVE_ITEM programs ${libraries})
set_target_properties(${programs} PROPERTIES EXCLUDE_FROM_ALL ON)
