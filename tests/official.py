"""The inputs of the official known-answer files (spec 9). We keep only the files' digests."""

import functools
from dataclasses import dataclass

from Crypto.Cipher import AES

SHA256 = {
    2: "508e9664a36eb992d011702cfdbb4816d17b3ea5755c0728ffa84219b8244348",
    3: "bb388a12deeb953205429ad1281b38467678f9ebc21aa9d8c8486f20bd02d31a",
    5: "3923b6a811942205accb75fff688bbe6cbc4bf3ee031ff1b190ca1e80f7a79d1",
}


class Generator:
    """NIST's CTR_DRBG with AES-256 and no derivation function."""

    def __init__(self, seed):
        self.state = bytes(48)
        self.state = bytes(a ^ b for a, b in zip(self.blocks(3), seed))

    def blocks(self, count):
        first = (int.from_bytes(self.state[32:]) + 1) % 2**128
        cipher = AES.new(self.state[:32], AES.MODE_CTR, nonce=b"", initial_value=first)
        return cipher.encrypt(bytes(16 * count))

    def read(self, size):
        stream = self.blocks(-(-size // 16) + 3)
        self.state = stream[-48:]
        return stream[:size]


@dataclass
class Record:
    count: int
    seed: bytes
    msg: bytes

    def __post_init__(self):
        generator = Generator(self.seed)
        self.key_seed, self.rnd = generator.read(32), generator.read(32)
        self.ctx = generator.read(generator.read(1)[0])

    def text(self, pk, sk, sig):
        fields = {"count": self.count, "seed": self.seed, "mlen": len(self.msg), "msg": self.msg}
        fields |= {"pk": pk, "sk": sk, "siglen": len(sig), "sig": sig}
        shown = {k: v.hex().upper() if isinstance(v, bytes) else v for k, v in fields.items()}
        return "".join(f"{name} = {value}\n" for name, value in shown.items()) + "\n"


@functools.cache
def records():
    generator = Generator(bytes(range(48)))
    return [Record(n, generator.read(48), generator.read(33 * (n + 1))) for n in range(100)]
