"""Fixtures. `tools` runs llc, opt and mlir-translate in this process, as `hipfront test` does."""

import shlex
import signal
from typing import NamedTuple

import pytest

from hipfront.__main__ import run


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Tools:
    """The text goes in the file `in`, in an empty working folder."""

    def __init__(self, folder, capture):
        self.folder = folder
        self.capture = capture

    def run(self, line, text=""):
        (self.folder / "in").write_bytes(text if isinstance(text, bytes) else text.encode())
        status = run(shlex.split(line))
        return Done(status, *self.capture.readouterr())

    def output(self, line, text):
        done = self.run(f"{line} in -o -", text)
        assert (done.status, done.err) == (0, "")
        return done.out

    def error(self, line, text=""):
        done = self.run(f"{line} in -o out", text)
        assert (done.status, done.out) == (1, "")
        assert not (self.folder / "out").exists()
        return done.err


@pytest.fixture
def tools(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HIPFRONT_TRACEBACK", "1")
    return Tools(tmp_path, capfd)


@pytest.fixture
def heeds_interrupts():
    """A shell's background job starts with Ctrl-C ignored, and so would the processes that a test starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
