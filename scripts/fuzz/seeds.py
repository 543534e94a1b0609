"""The sources that the fuzzer starts from: the test cases, and the snippets in the tests' Python files."""

import ast
import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

TESTS = Path(__file__).parents[2] / "tests"
DEFAULT_FLAGS = ("-target-cpu", "gfx942")
SNIPPET_FLAGS = (*DEFAULT_FLAGS, "-std=c++20")
SNIPPET = re.compile(r"__device__|__global__|^\s*#\s*(define|if|pragma|line|include)", re.M)
LARGEST = 4000  # characters: a larger seed costs too much for each change


class Seed(NamedTuple):
    text: str
    flags: tuple[str, ...]


def read_case(path: Path) -> Seed:
    text = path.read_text(encoding="utf-8", errors="replace")
    line = re.search(r"^// FLAGS: (.*)", text, re.M)
    flags = tuple(shlex.split(line[1])) if line else ()
    text = re.sub(r"^//.*\n", "", text, flags=re.M)
    return Seed(text, flags if "-target-cpu" in flags else DEFAULT_FLAGS + flags)


def read_snippets(path: Path) -> Iterator[Seed]:
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and SNIPPET.search(node.value):
            yield Seed(node.value, SNIPPET_FLAGS)


def read_seeds(paths: Iterable[Path] = ()) -> list[Seed]:
    seeds = set()
    for root in paths or [TESTS]:
        for path in root.rglob("*") if root.is_dir() else [root]:
            if path.suffix == ".hip":
                seeds.add(read_case(path))
            elif path.suffix == ".py":
                seeds.update(read_snippets(path))
    return sorted(seed for seed in seeds if len(seed.text) <= LARGEST)
