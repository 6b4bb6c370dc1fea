"""Give `keys` or `images`, then libFuzzer's options. Any refusal must be one of ours."""

import contextlib
import io
import sys

import atheris

with atheris.instrument_imports(include=["thimble"]):
    import thimble
    from thimble import _image
    from thimble._cli import images, inspection

KEY = thimble.HaetaePrivateKey.from_seed(bytes(32)).public_key()


@contextlib.contextmanager
def may_refuse():
    """Not with a subclass from a library, whose message means nothing to a user."""
    try:
        yield
    except ValueError as error:
        if type(error) is not ValueError and not isinstance(error, thimble.InvalidKey):
            raise


def try_key(data):
    with contextlib.suppress(thimble.InvalidKey):
        thimble.load_private_key(data, b"x")
    with may_refuse():
        inspection.describe("file", data)


def try_image(data):
    if not data.startswith(_image.MAGIC):
        with may_refuse():
            images.parse_hex(data, 1 << 20).tobinstr()
        return
    with contextlib.suppress(thimble.InvalidSignature):
        image = _image.parse(file := io.BytesIO(data))
        inspection.describe_image(image)
        _image.verify(KEY, file, image)


atheris.Setup(sys.argv[:1] + sys.argv[2:], {"keys": try_key, "images": try_image}[sys.argv[1]])
atheris.Fuzz()
