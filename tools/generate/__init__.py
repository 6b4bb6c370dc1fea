"""Generators of the tables and the unrolled assembly under src/."""
