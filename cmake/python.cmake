# The libraries inside the Python package: a portable one, and on x86-64 one for AVX2 as well.
function(python_library name)
  thimble_library(${name} MODULE)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME ${name} PREFIX lib SUFFIX .so)
  target_sources(${name} PRIVATE python/wavelet_form.c)
  install(TARGETS ${name} DESTINATION thimble)
endfunction()

set_target_properties(thimble PROPERTIES EXCLUDE_FROM_ALL ON)
python_library(portable)
target_sources(portable PRIVATE python/processor.c)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(definitions THIMBLE_BACKEND_AVX2)
  set(tuning ${avx2_tuning})
  python_library(avx2)
endif()
