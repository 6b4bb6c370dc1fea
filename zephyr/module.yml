name: thimble
build:
  cmake: ports/zephyr
  kconfig: ports/zephyr/Kconfig
