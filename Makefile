# A thin front to CMake. Each target installs the tools that it lacks, or names them.

TARGET ?= host
VENV := build/venv
PYTHON := $(VENV)/bin/python
TEST_BUILDS := cortex-m4-min-stack cortex-m4-portable asan-gcc asan-clang valgrind-gcc valgrind-clang
AVX2_TEST_BUILDS := host-avx2 asan-avx2-gcc asan-avx2-clang valgrind-avx2-gcc valgrind-avx2-clang
QUICK_TARGETS := cortex-m0 cortex-m3 cortex-m33 cortex-m4-min-flash cortex-m4-hooks rv32imac avr

# The user's words reach the shell only through the environment, and make does not expand them.
override FILE := $(value FILE)
override TARGET := $(value TARGET)
export FILE TARGET

MAKEFLAGS += --no-print-directory
.SILENT:
.NOTPARALLEL:
.PHONY: help lib demo demo-builds demo-boot demo-attest demo-wavelet package test bench lint format
.PHONY: generate venv clean quick-targets all-targets test-targets test-long bench-targets amalgamation

help:
	echo 'make demo [FILE=path]    make a key, sign and verify on an emulated Cortex-M4'
	echo 'make demo-boot           boot a signed MCUboot image there, and refuse bad ones'
	echo 'make demo-attest         have it attest to its flash'
	echo 'make demo-wavelet [FILE=path]  sign with Wavelet here, and verify there'
	echo 'make test                run the tests'
	echo 'make test-targets        run known answers on every small core'
	echo 'make test-long           the statistical tests at full size'
	echo 'make lib [TARGET=name]   build/NAME/libthimble.a: host, host-avx2, cortex-m4,'
	echo '                         or another that docs/porting.md lists'
	echo 'make amalgamation        the library as two files, in build/amalgamation'
	echo 'make bench               Cortex-M4 figures, the host beside the reference, and the command'
	echo 'make bench-targets       rewrite the table of docs/targets.md'
	echo 'make lint, make format   check or fix the style'
	echo 'make generate            rewrite the generated sources'
	echo 'make clean               remove build/'

lib:
	case "$$TARGET" in cortex-*) tools/require arm ;; rv32*) tools/require host rv32 ;; \
	    avr | msp430 | powerpc) tools/require host "$$TARGET" ;; *) tools/require host ;; esac
	tools/build "$$TARGET"
	ls "build/$$TARGET"/libthimble.*

demo: demo-builds
	python3 -m examples.demo.run -- "$$FILE"

demo-builds:
	if [ -n "$$FILE" ] && [ ! -e "$$FILE" ]; then \
	    printf 'demo: cannot read %s: No such file or directory\n' "$$FILE" >&2; exit 1; fi
	tools/require host arm qemu
	tools/build host
	tools/build cortex-m4 demo2 demo3 demo5

demo-boot: package
	tools/require arm qemu
	$(PYTHON) -m examples.boot.run

demo-wavelet: package
	tools/require arm qemu
	tools/build cortex-m4 demo-wavelet
	$(PYTHON) -m examples.wavelet.run -- "$$FILE"

demo-attest: package
	tools/require arm qemu
	tools/build cortex-m4 attest
	$(PYTHON) -m examples.attest.run

test: package quick-targets
	tools/require host arm qemu meter test
	tools/build host runner
	tools/build cortex-m4 runner demo2 demo3 demo5 demo-overflow attest demo-wavelet
	for preset in $(TEST_BUILDS) $$(tools/has-avx2 && echo $(AVX2_TEST_BUILDS)); do \
	    tools/build $$preset runner || exit; done
	tools/build asan-clang check-image2 check-image3 check-image5
	$(PYTHON) -m pytest -n auto --dist worksteal

quick-targets:
	tools/require host arm qemu rv32 avr
	for preset in $(QUICK_TARGETS); do tools/build $$preset || exit; done

all-targets: quick-targets
	tools/require msp430 powerpc
	tools/require meter
	tools/build host runner
	for preset in cortex-m4 msp430 powerpc; do tools/build $$preset || exit; done

test-targets: package all-targets
	$(PYTHON) -m pytest -n auto --dist worksteal -m 'not slow' -k 'test_targets or long'

test-long: package
	tools/build host runner
	if tools/has-avx2; then tools/build host-avx2 runner; fi
	$(PYTHON) -m pytest -n auto --dist worksteal -m slow

bench-targets: all-targets
	python3 -m bench.targets

amalgamation:
	python3 -m tools.amalgamate build/amalgamation
	ls build/amalgamation/*

bench: package
	tools/require host arm meter bench
	for preset in host cortex-m4 cortex-m4-min-stack \
	    $$(tools/has-avx2 && echo host-avx2 host-avx2-only); do tools/build $$preset || exit; done
	$(PYTHON) -m bench

lint: venv
	tools/require host arm lint
	tools/lint

format: venv
	tools/require lint
	tools/lint --fix

generate: venv
	$(PYTHON) -m tools.generate

package: venv
	tools/require host
	$(PYTHON) -m pip install -q --disable-pip-version-check --no-build-isolation --no-deps \
	    --config-settings build-dir=build/python .

venv:
	tools/require python
	cmp -s requirements-dev.txt $(VENV)/installed || { python3 -m venv --clear $(VENV) && \
	    $(PYTHON) -m pip install -q --disable-pip-version-check -r requirements-dev.txt && \
	    cp requirements-dev.txt $(VENV)/installed; }

clean:
	rm -rf build
