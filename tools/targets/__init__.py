"""Running known answers on every small core: `make test-targets` and `make bench-targets`."""
