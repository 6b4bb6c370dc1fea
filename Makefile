# A thin front to CMake. Each target installs the tools that it lacks, or names them.

TARGET ?= host
VENV := build/venv
PYTHON := $(VENV)/bin/python
PYTEST := $(PYTHON) -m pytest -n auto --dist worksteal
IN_FULL := $(PYTEST) -m ''
CORES := cortex-m0 cortex-m3 cortex-m4 cortex-m4-min-stack cortex-m4-min-flash cortex-m4-portable \
    cortex-m33 rv32imac

# each(PRESETS, TARGETS) builds those that this processor can run.
each = for preset in $(1); do case $$preset in *avx2*) tools/has-avx2 || continue ;; esac; \
    tools/build $$preset $(2) || exit; done

# The user's words reach the shell only through the environment, and make does not expand them.
override FILE := $(value FILE)
override TARGET := $(value TARGET)
export FILE TARGET

MAKEFLAGS += --no-print-directory
.SILENT:
.NOTPARALLEL:
.PHONY: help lib amalgamation demo demo-builds demo-boot demo-attest demo-wavelet
.PHONY: test test-targets test-long check-ct check-stack check-wiping check-faults prove fuzz mutate
.PHONY: coverage bench bench-targets lint format generate clean
.PHONY: hosts cores all-targets sanitised linters fuzzers prover package venv

help:
	echo 'make demo [FILE=path]    make a key, sign and verify on an emulated Cortex-M4'
	echo 'make demo-boot           boot a signed MCUboot image there, and refuse bad ones'
	echo 'make demo-attest         have it attest to its flash'
	echo 'make demo-wavelet [FILE=path]  sign with Wavelet here, and verify there'
	echo 'make test                run the tests'
	echo 'make test-targets        run known answers on every small core'
	echo 'make check-ct, check-stack, check-wiping, check-faults, prove, fuzz, test-long, mutate,'
	echo '     coverage            the evidence that docs/security.md describes'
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

test: hosts cores sanitised fuzzers prover
	tools/require qemu avr
	$(call each,avr cortex-m4-hooks)
	$(call each,cortex-m4,runner demo2 demo3 demo5 demo-overflow attest demo-wavelet)
	$(call each,cortex-m4-min-stack cortex-m4-portable,runner)
	$(call each,valgrind-gcc valgrind-avx2-gcc,runner)
	$(call each,asan-clang,check-image2 check-image3 check-image5)
	$(PYTEST)

test-targets: all-targets
	$(IN_FULL) -k 'test_targets.py or (long and test_wavelet_verifier.py)'

test-long: hosts sanitised
	$(IN_FULL) tests/evidence/test_distribution.py tests/evidence/test_wavelet_leaks.py \
	    tests/test_package.py tests/test_known_answers.py::test_official_file \
	    tests/test_reference.py::test_10_000_keys_and_100_000_signatures

check-ct: hosts cores
	tools/require test
	$(call each,valgrind-gcc valgrind-clang valgrind-avx2-gcc valgrind-avx2-clang,runner)
	$(IN_FULL) tests/evidence/test_valgrind.py tests/evidence/test_taint.py

check-stack: hosts cores
	$(IN_FULL) tests/evidence/test_stack.py tests/test_cortex_m4.py::test_the_stack_of_the_other_calls

check-wiping: hosts cores
	$(IN_FULL) tests/evidence/test_wiping.py tests/evidence/test_taint.py \
	    tests/test_cortex_m4.py::test_no_secret_stays_on_the_stack

check-faults: package cores
	$(IN_FULL) tests/evidence/test_faults.py

prove: package prover
	$(IN_FULL) tests/evidence/test_proofs.py

fuzz: package fuzzers
	$(call each,fuzz-avx2,fuzz-haetae)
	$(IN_FULL) -rP -m long tests/evidence/test_fuzz.py

mutate: package
	tools/require test
	$(PYTHON) -m tools.evidence.mutate

coverage: package
	tools/require test coverage
	$(PYTHON) -m tools.evidence.coverage

bench-targets: all-targets
	python3 -m bench.targets

amalgamation:
	python3 -m tools.amalgamate build/amalgamation
	ls build/amalgamation/*

bench: package
	tools/require host arm meter bench
	$(call each,host host-avx2 host-avx2-only cortex-m4 cortex-m4-min-stack)
	$(PYTHON) -m bench

lint: linters
	tools/lint

format: venv
	tools/require lint
	tools/lint --fix

generate: venv
	$(PYTHON) -m tools.generate

# What the tests run on.

hosts: package
	$(call each,host host-avx2,runner attempts)

cores:
	tools/require host arm rv32 meter
	$(call each,$(CORES))

all-targets: hosts cores
	tools/require qemu avr msp430 powerpc
	$(call each,cortex-m4-hooks avr msp430 powerpc)

sanitised:
	tools/require host test
	$(call each,asan-gcc asan-clang asan-avx2-gcc asan-avx2-clang,runner)

fuzzers:
	tools/require host test
	$(call each,fuzz,fuzz-haetae fuzz-wavelet fuzz-image)

linters: venv
	tools/require host arm meter lint

prover:
	tools/require prove
	tools/get-cbmc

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
