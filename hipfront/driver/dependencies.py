"""Dependency files, in the syntax that Make and Ninja read."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from typing import NamedTuple

from hipfront.driver.output import STANDARD_STREAM, protect_inputs, write_output
from hipfront.driver.request import Request, UsageError
from hipfront.source.reading import Origin, Reading


class Rule(NamedTuple):
    """What to write for one compile, but for its headers."""

    file: str
    targets: str
    source: str
    left_out: tuple[str, ...] | None  # the folders of system headers, or None if those are listed too
    has_phony_targets: bool


def quote(path: str) -> str:
    if "\n" in path:
        raise UsageError(f"a dependency file cannot name {path!r}, which has a line break")
    special = " \t#" if sys.platform == "win32" else " \t#:"  # Make knows the colon of a drive
    return re.sub(rf"(\\*)([{special}])", r"\1\1\\\2", path).replace("$", "$$")


def _tidy(path: str) -> str:
    return re.sub(r"^(?:\./+)+", "", path)


def plan_rule(request: Request, source: str, output: str | None) -> Rule:
    stem = os.path.splitext(os.path.basename(source))[0]
    product = None if output in (None, STANDARD_STREAM, os.devnull) else output
    if request.only_dependencies:
        file = request.output or STANDARD_STREAM
    else:
        file = (os.path.splitext(product)[0] if product else stem) + ".d"
    targets = [quote(name) if is_quoted else name for name, is_quoted in request.dependency_targets]
    system_folders = tuple(os.path.join(folder, "") for folder in request.system_paths + request.late_paths)
    return Rule(
        request.dependency_file or file,
        " ".join(targets) or quote(product or stem + ".o"),
        source,
        None if request.system_dependencies else system_folders,
        request.phony_targets,
    )


def headers_read(rule: Rule, reading: Reading) -> list[str]:
    return [
        file.name
        for file, origin in reading.headers
        if rule.left_out is None
        or not (origin is Origin.OWN or file.is_system or file.name.startswith(rule.left_out))
    ]


def write_rules(compiles: Iterable[tuple[Rule, list[str]]]) -> None:
    """The chips of a bundle share a rule, and several rules may share a file."""
    headers: dict[Rule, dict[str, None]] = {}
    for rule, names in compiles:
        headers.setdefault(rule, {}).update(dict.fromkeys(map(_tidy, names)))
    protect_inputs([rule.file for rule in headers], [name for names in headers.values() for name in names])
    texts: dict[str, str] = {}
    for rule, unique in headers.items():
        sources = [] if rule.source == STANDARD_STREAM else [_tidy(rule.source)]
        listed = [quote(name) for name in unique if name not in sources]
        text = f"{rule.targets}: " + " \\\n  ".join([*map(quote, sources), *listed]) + "\n"
        if rule.has_phony_targets:
            text += "".join(f"{name}:\n" for name in listed)
        texts[rule.file] = texts.get(rule.file, "") + text
    for file, text in texts.items():
        write_output(file, text)
