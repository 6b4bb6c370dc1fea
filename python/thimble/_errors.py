"""Each message reads well after a file's name and a colon."""


class InvalidSignature(Exception):
    """The signature is wrong, malformed or of the wrong length."""

    __module__ = "thimble"


class InvalidKey(ValueError):
    """The data is damaged, or is not the kind of key that is needed."""

    __module__ = "thimble"


class WrongPassword(InvalidKey):
    """The key is encrypted, and the password is missing or wrong."""

    __module__ = "thimble"
