"""A pytest plugin that saves what the tests compile, as seeds for the fuzzer."""

import shlex
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pytest

import hipfront


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--record", type=Path, required=True, help="the folder for the sources")


@pytest.fixture(autouse=True, scope="session")
def record(pytestconfig: pytest.Config) -> Iterator[None]:
    folder, compile_source = pytestconfig.getoption("record"), hipfront.compile
    folder.mkdir(parents=True, exist_ok=True)

    def save(source: str, target_cpu: str | None = None, options: Iterable[str] = (), **more: Any) -> object:
        flags = [*(["-target-cpu", target_cpu] if target_cpu else []), *map(str, options)]
        data = f"// FLAGS: {shlex.join(flags)}\n{source}".encode(errors="replace")
        (folder / f"{zlib.crc32(data):08x}.hip").write_bytes(data)
        return compile_source(source, target_cpu, options, **more)

    with patch.object(hipfront, "compile", save):
        yield
