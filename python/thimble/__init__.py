"""Post-quantum signatures, from the same C library that runs on the device.

key = thimble.HaetaePrivateKey.generate(level=2)
signature = key.sign(b"firmware", context=b"ota")
key.public_key().verify(signature, b"firmware", context=b"ota")
"""

from ._errors import InvalidKey, InvalidSignature, WrongPassword
from ._haetae import HaetaePrivateKey, HaetaePublicKey
from ._keyfile import Encoding
from ._load import load_private_key, load_public_key
from ._wavelet import WaveletPrivateKey, WaveletPublicKey

__all__ = [
    "Encoding",
    "HaetaePrivateKey",
    "HaetaePublicKey",
    "InvalidKey",
    "InvalidSignature",
    "WaveletPrivateKey",
    "WaveletPublicKey",
    "WrongPassword",
    "load_private_key",
    "load_public_key",
]
