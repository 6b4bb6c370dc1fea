"""Generators, the model and the meter: what builds and checks the library."""
