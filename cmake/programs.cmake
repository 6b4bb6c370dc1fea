# The demo and the test runner. They are built only when asked for by name.
set(runner_sources tests/runner/main.c tests/runner/public_calls.c tests/runner/kernel_calls.c
                   tests/runner/inner_calls.c)

function(firmware name ram_bytes)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN} boards/mps2/startup.c boards/mps2/semihosting.c)
  set(script ${PROJECT_SOURCE_DIR}/boards/mps2/link.ld)
  set_target_properties(${name} PROPERTIES SUFFIX .elf LINK_DEPENDS ${script})
  target_include_directories(${name} PRIVATE boards/mps2)
  target_link_libraries(${name} thimble)
  target_link_options(${name} PRIVATE -nostartfiles
                      LINKER:--gc-sections,--defsym=RAM_BYTES=${ram_bytes},-T,${script})
endfunction()

function(demo name level ram_bytes)
  firmware(${name} ${ram_bytes} examples/demo/firmware.c)
  target_compile_definitions(${name} PRIVATE LEVEL=${level})
  add_custom_command(TARGET ${name} POST_BUILD
                     COMMAND ${CMAKE_OBJCOPY} -O binary $<TARGET_FILE:${name}> ${name}.bin)
endfunction()

if(CMAKE_CROSSCOMPILING)
  demo(demo2 2 8192)
  demo(demo3 3 16384)
  demo(demo5 5 16384)
  demo(demo-overflow 3 8192) # too little RAM: the tests expect it to fault
  firmware(runner 4194304 ${runner_sources} tests/runner/mps2.c)
else()
  add_executable(runner EXCLUDE_FROM_ALL ${runner_sources} tests/runner/host.c)
  target_link_libraries(runner thimble)
endif()
target_include_directories(runner PRIVATE src)
target_compile_definitions(runner PRIVATE ${definitions})
target_compile_options(runner PRIVATE ${tuning})
