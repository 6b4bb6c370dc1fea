"""thimble keygen, pubkey, sign, verify and inspect."""

import hashlib
import json
import os
import pty
import resource
import shutil
import signal
import subprocess
import termios
from pathlib import Path
from unittest import mock

import pytest
import thimble
from thimble._cli import files, main
from thimble._cli.terminal import Failure
from user import BIN, classical_key, ok, refused, run, snapshot

from tools.reference import Reference

pytestmark = pytest.mark.usefixtures("folder")


def read(name):
    return Path(name).read_bytes()


def test_from_a_key_to_a_verdict(level):
    ok(f"keygen --scheme HAETAE{level} -o new.key")
    ok("pubkey new.key -o new.pub")
    ok("sign --key new.key --context é app.bin")
    assert ok("verify --key new.pub --context-hex C3A9 app.bin") == b"app.bin: valid\n"
    pk = ok("pubkey new.pub --format raw")
    assert Reference(level).verifies(read("app.bin.sig"), read("app.bin"), "é".encode(), pk)
    assert Path("new.key").stat().st_mode & 0o777 == 0o600
    refused("verify --key new.pub app.bin", says="app.bin: the signature is not valid", status=1)


def test_pipes_and_determinism():
    data = read("app.bin")
    first, second = (ok("sign --key my.key -", input=data) for _ in range(2))
    fixed = ok("sign --key - --deterministic app.bin -o -", input=read("my.key"))
    assert first != second and fixed == ok("sign --key my.key --deterministic -", input=data)
    Path("s").write_bytes(first)
    ok("verify --key my.pub - --signature s", input=data)
    ok("verify --key my.pub app.bin --signature -", input=second)
    assert ok("pubkey -", input=ok("keygen -o -")).startswith(b"-----BEGIN PUBLIC KEY-----\n")


def test_a_secret_key_is_never_lost():
    Path("link").symlink_to("my.key")
    Path("dangling").symlink_to("nowhere")
    shutil.copy("my.key", "other.key")
    for name in ("my.key", "link", "dangling"):
        refused(f"keygen -o {name}", says=f"{name}: it exists already")
    for line in ("pubkey my.key -o link", "sign --key my.key app.bin -o ./app.bin"):
        refused(line, says="an input too")
    refused("pubkey my.key -o other.key", says="other.key: it holds a secret key")
    refused("pubkey my.key -o absent/../my.key", says="No such file")
    subprocess.run(
        ["openssl", "genpkey", "-algorithm", "ed25519", "-outform", "der", "-out", "ed.der"],
        check=True,
    )
    refused("pubkey my.key -o ed.der", says="it holds a secret key")
    with (
        mock.patch("builtins.open", side_effect=PermissionError(13, "Permission denied")),
        pytest.raises(Failure, match="Permission denied"),
    ):
        files.check_output("other.key", set())
    Path("my.key").chmod(0o644)
    ok("keygen --force -o link")
    assert read("my.key") != read("other.key") and Path("my.key").stat().st_mode & 0o777 == 0o600


def test_redirected_output():
    Path("log").write_text("old\n")
    with open("log", "ab") as log:
        ok("pubkey my.key -o /dev/stdout", stdout=log)
    assert read("log") == b"old\n" + read("my.pub")
    for name, output in (("a.key", "-"), ("b.key", "/dev/stdout --force")):
        with open(name, "wb") as file:
            ok(f"keygen -o {output}", stdout=file)
        assert Path(name).stat().st_mode & 0o777 == 0o600


def test_no_entropy_no_key(capfd):
    before = snapshot()
    with mock.patch("os.urandom", side_effect=OSError(38, "Function not implemented")):
        assert main(["keygen", "-o", "new.key"]) == 2
    assert "no entropy" in capfd.readouterr().err and snapshot() == before


def test_a_full_disk_leaves_nothing_half_written():
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    ok("sign --key my.key app.bin")
    refused("keygen --force -o my.key", says="my.key: File too large", preexec_fn=limit)
    refused("sign --key my.key app.bin", says="app.bin.sig: File too large", preexec_fn=limit)
    refused("sign --key my.key app.bin -o /dev/full", says="/dev/full: No space left")
    with open("/dev/full", "wb") as full:
        refused("pubkey my.key", says="standard output: No space left", stdout=full)


def test_a_passphrase_from_the_environment(monkeypatch):
    refused("keygen --encrypt -o new.key", says="THIMBLE_PASSPHRASE")
    monkeypatch.setenv("THIMBLE_PASSPHRASE", "sésame")
    ok("keygen --encrypt -o new.key")
    ok("sign --key new.key app.bin")
    assert read("new.key").startswith(b"-----BEGIN ENCRYPTED PRIVATE KEY-----")
    assert json.loads(ok("inspect --json new.key"))["scheme"] == "haetae2"
    monkeypatch.setenv("THIMBLE_PASSPHRASE", "barley")
    refused("sign --key new.key app.bin", says="new.key: the passphrase is wrong")
    monkeypatch.delenv("THIMBLE_PASSPHRASE")
    refused("sign --key new.key app.bin", says="new.key: it needs a passphrase")
    assert json.loads(ok("inspect --json new.key"))["encrypted"] is True


def on_a_terminal(line, *dialogue):
    """Types each answer after its prompt. Returns the status, and all that was shown."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with subprocess.Popen(
        [BIN / "thimble", *line.split()], preexec_fn=lambda: os.login_tty(theirs), pass_fds=[theirs]
    ) as process:
        os.close(theirs)
        shown, waiting = b"", list(dialogue)
        try:
            while piece := os.read(ours, 4096):
                shown += piece
                if waiting and waiting[0][0] in shown:
                    os.write(ours, waiting.pop(0)[1])
        except OSError:  # the other end has closed
            os.close(ours)
    return process.returncode, shown


def test_prompts():
    first = b"New passphrase", b"sesame\n"
    status, shown = on_a_terminal("keygen --encrypt -o new.key", first, (b"again", b"barley\n"))
    assert status == 2 and b"differ" in shown and not Path("new.key").exists()
    status, shown = on_a_terminal("keygen --encrypt -o new.key", first, (b"again", b"sesame\n"))
    assert status == 0 and b"sesame" not in shown
    status, shown = on_a_terminal("pubkey new.key", (b"Passphrase", b"sesame\n"))
    assert status == 0 and b"BEGIN PUBLIC KEY" in shown


def test_a_terminal_gets_a_bar_no_binary_and_ctrl_c():
    for name in ("large", "larger"):
        with open(name, "wb") as file:
            file.truncate(1 << 40)  # a hole, far too long to hash
    status, shown = on_a_terminal("sign --key my.key large larger", (b"%|", b"\3"))
    assert status == 2 and b"interrupted" in shown and b"Traceback" not in shown
    assert not list(Path().glob("*.sig"))
    status, shown = on_a_terminal("sign --key my.key app.bin -o -")
    assert status == 2 and b"binary" in shown


def test_memory_does_not_grow_with_the_file():
    def peak_kilobytes(size):
        with open("file", "wb") as file:
            file.truncate(size)
        measure = "import resource, subprocess as s, sys; s.run(sys.argv[1:], check=True);"
        measure += "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
        return int(
            ok("-c", measure, BIN / "thimble", "sign", "--key", "my.key", "file", program="python")
        )

    assert peak_kilobytes(400_000_000) < peak_kilobytes(4000) + 4000


def test_one_bad_file_does_not_stop_the_rest():
    names = ["a b", "line\nbreak", os.fsdecode(b"\xff"), "changed"]
    for name in names:
        Path(name).write_text("text")
    done = run("sign --key my.key missing .", *names)
    assert done.returncode == 2 and done.stderr.count(b"\n") == 2
    Path("changed").write_text("test")
    done = run("verify --key my.pub", *names)
    assert done.returncode == 1 and done.stdout.count(b": valid\n") == done.stdout.count(b"\n") == 3
    done = run("verify --key my.pub app.bin --json", *names)
    results = [(record["file"], record["result"]) for record in json.loads(done.stdout)]
    assert results == list(zip(["app.bin", *names], ["error", *["valid"] * 3, "invalid"]))
    assert done.returncode == 2


def test_wrong_keys():
    raw = bytearray(thimble.load_private_key(read("my.key")).private_bytes(thimble.Encoding.RAW))
    raw[1000] ^= 1
    ok("sign --key my.key app.bin")
    for data, cause in [
        (read("my.pub"), "a public key, where a secret key is needed"),
        (read(classical_key("rsa-2048")), "not a HAETAE key: its algorithm is RSA"),
        (read(classical_key("ed25519")), "not a HAETAE key: its algorithm is ED25519"),
        (read("my.key")[:900], "a PEM block that is cut off"),
        (ok("keygen --format der -o -")[:1408], "a key file that is cut off"),
        (read("my.key") * 2, "it holds 2 keys"),
        (read("app.bin.sig"), "not a key: it has the size of a haetae2 signature"),
        (ok("pubkey my.key --format prepared"), "a prepared key"),
        (raw, "a damaged secret key"),
        (b"\xff" * 1408, "a damaged secret key"),
        (b"", "an empty file"),
    ]:
        Path("bad").write_bytes(data)
        refused("sign --key bad app.bin", says=f"bad: {cause}")
    refused("sign --key /dev/zero app.bin", says="/dev/zero: too large")


def test_wrong_signatures():
    for data, cause in [
        (bytes(2349), "a haetae3 signature"),
        (bytes(900), "cut off"),
        (bytes(70_000), "too large"),
    ]:
        Path("app.bin.sig").write_bytes(data)
        refused("verify --key my.pub app.bin", says=f"app.bin.sig: {cause}", status=1)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("", "a command is needed"),
        ("image", "required"),
        ("keygen --scheme rsa -o x", "invalid choice"),
        ("keygen -o absent/x", "absent/x: No such file"),
        ("sign app.bin", "--key"),
        ("sign --key absent app.bin", "absent: No such file"),
        ("sign --key my.key app.bin my.pub -o x", "for one FILE"),
        ("sign --key - -", "only one of the inputs"),
        ("sign --key my.key --context a --context-hex 00 app.bin", "not allowed with"),
        ("sign --key my.key --context-hex 0g app.bin", "hexadecimal"),
        (f"sign --key my.key --context {'é' * 128} app.bin", "256 bytes"),
        ("sign --key my.key --context \udcff app.bin", "not UTF-8"),
        ("verify --key my.pub app.bin", "app.bin.sig: No such file"),
        ("verify --key my.pub -", "--signature"),
        ("pubkey my.key --format c --name x[];/*", "not a C identifier"),
        ("inspect app.bin", "app.bin: not a key"),
    ],
    ids=range(16),
)
def test_mistakes(line, says):
    refused(line, says=says)


@pytest.mark.parametrize(("form", "binary"), [("c", "raw"), ("prepared-c", "prepared")])
def test_c_headers_hold_the_key_and_its_hash(form, binary):
    ok(f"pubkey my.key --format {form} --name my_key -o key.h")
    write = "".join(f"fwrite({x}, 1, sizeof {x}, stdout);" for x in ("my_key", "my_key_hash"))
    Path("main.c").write_text(f'#include <stdio.h>\n#include "key.h"\nint main(void) {{{write}}}')
    subprocess.run(["cc", "-Wall", "-Werror", "main.c"], check=True)
    digest = hashlib.sha256(ok("pubkey my.key --format raw")).digest()
    assert subprocess.check_output("./a.out") == ok(f"pubkey my.key --format {binary}") + digest


def test_inspect():
    ok("sign --key my.key app.bin")
    ok("pubkey my.key --format prepared -o prepared")
    fingerprint = hashlib.sha256(ok("pubkey my.key --format raw")).hexdigest()
    kinds = {
        "my.key": "secret key",
        "my.pub": "public key",
        "app.bin.sig": "signature",
        "prepared": "prepared key",
    }
    for name, kind in kinds.items():
        facts, text = json.loads(ok(f"inspect --json {name}")), ok(f"inspect {name}").decode()
        digest = fingerprint if name.startswith("my") else hashlib.sha256(read(name)).hexdigest()
        assert (facts["kind"], facts["scheme"], facts["fingerprint"]) == (kind, "haetae2", digest)
        assert kind in text and digest in text and len(text) < 250
