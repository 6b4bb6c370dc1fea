THIMBLE_SRC := $(abspath $(CURDIR)/../../../src)
FOLDERS := base keccak haetae haetae/api $(if $(filter thimble_wavelet,$(USEMODULE)),wavelet)

ifneq (,$(filter thimble_min_flash,$(USEMODULE)))
  # The assembly is unrolled, so this build goes without.
else ifneq (,$(filter cortex-m4 cortex-m4f,$(CPU_CORE)))
  FOLDERS += arch/cortex_m4
  CFLAGS += -DTHIMBLE_BACKEND_CORTEX_M4
else ifeq (cortex-m3,$(CPU_CORE))
  FOLDERS += arch/cortex_m4
  CFLAGS += -DTHIMBLE_BACKEND_CORTEX_M3
else ifneq (,$(filter rv32%,$(CPU_ARCH)))
  FOLDERS += arch/rv32
  CFLAGS += -DTHIMBLE_BACKEND_RV32
endif

VPATH := $(addprefix $(THIMBLE_SRC)/,$(FOLDERS))
SRC := $(notdir $(wildcard $(addsuffix /*.c,$(VPATH))))
ASSMSRC := $(notdir $(wildcard $(addsuffix /*.S,$(VPATH))))
INCLUDES += -I$(THIMBLE_SRC)

CFLAGS += $(if $(filter thimble_min_stack,$(USEMODULE)),-DTHIMBLE_MIN_STACK)
CFLAGS += $(if $(filter thimble_min_flash,$(USEMODULE))$(filter avr8 msp430,$(CPU_ARCH)),-Os,-O2)
CFLAGS += $(if $(filter avr8,$(CPU_ARCH)),-fasm)
CCASFLAGS += $(filter -DTHIMBLE_%,$(CFLAGS))

include $(RIOTBASE)/Makefile.base
