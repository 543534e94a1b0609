"""Learns hipfront/target/system_macro_names.txt: the names that Linux's and glibc's headers may define."""

import posixpath
import re
import subprocess
from collections import Counter
from pathlib import Path

from hipfront.lex.host_headers import family_of

HEADING = """\
# For each header of Linux and glibc, the headers that it may include and the macros that it may define.
# Written by scripts/learn. `KEY_*` stands for every name that starts with `KEY_`.
"""
SMALLEST_FAMILY = 8


def _row(header: str, text: str) -> list[str]:
    included = {
        posixpath.join(posixpath.dirname(header), name) if quote == '"' else name
        for quote, name in re.findall(r'^\s*#\s*include\s*([<"])(.*?)[>"]', text, re.MULTILINE)
    }
    names = set(re.findall(r"^\s*#\s*define\s+(\w+)", text, re.MULTILINE))
    sizes = Counter(map(family_of, names))
    macros = {family_of(name) if sizes[family_of(name)] >= SMALLEST_FAMILY else name for name in names}
    return sorted(included) + sorted(macros)


def learn_macro_names() -> str:
    """Every branch of a header counts, so the text is searched and no compiler is needed."""
    paths = subprocess.check_output(["dpkg", "-L", "libc6-dev", "linux-libc-dev"], text=True).splitlines()
    rows = {}
    for path in paths:
        if match := re.fullmatch(r"/usr/include/(?:\w+-linux-gnu/)?(.*\.h)", path):
            rows[match[1]] = _row(match[1], Path(path).read_text(encoding="latin-1"))
    return HEADING + "".join(" ".join([f"{header}:", *rows[header]]) + "\n" for header in sorted(rows))
