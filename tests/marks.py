"""Parameters that `make test` leaves to the long targets."""

import pytest


def long_if(condition, *arguments, id=None):
    """The arguments of one test."""
    return pytest.param(*arguments, id=id, marks=pytest.mark.long if condition else ())


def long(*values):
    """A test for each."""
    return [long_if(True, value) for value in values]
