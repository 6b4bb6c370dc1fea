"""Stack, flash and modelled cycles of a Cortex-M4 build. docs/meter.md has the model."""
