"""Where in a test the checks of each function belong. A place is the index of the line that they precede."""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Final

from hipfront import compiler
from hipfront.driver.arguments import read_arguments
from hipfront.driver.jobs import plan_jobs
from hipfront.driver.output import load_source
from hipfront.testing.updating.checks import NAME

SYMBOL: Final = rf'@({NAME}|"[^"]*")\s*\('
# A line that cannot be the start of the declaration on the next.
ENDED: Final = re.compile(
    r"\s*(?:#.*|//.*|(?:.*(?:[;{}]|\*/|(?:public|private|protected):))?\s*(?://.*)?)\s*"
)


def in_ir(lines: Sequence[str]) -> dict[str, int]:
    """The place of each function's checks in IR, which is just inside it."""
    places, symbol = {}, ""
    for index, line in enumerate(lines):
        if found := re.match(rf"\s*define\b[^@]*{SYMBOL}", line):
            symbol = found[1].strip('"')
        if symbol and re.search(r"\{\s*(?:;.*)?$", line.rstrip()):
            places[symbol], symbol = index + 1, ""
        elif symbol and line.rstrip().endswith("}"):  # it is all on one line
            places[symbol], symbol = index, ""
    return places


def in_mlir(lines: Sequence[str]) -> dict[str, int]:
    matches = (re.match(rf"\s*llvm\.func\b[^@]*{SYMBOL}", line) for line in lines)
    return {found[1].strip('"'): index for index, found in enumerate(matches) if found}


def in_source(lines: Sequence[str], path: str, words: list[str]) -> dict[str, int]:
    """The places in source, above each definition. `words` are the flags that compile `path`."""
    places = {}
    for job in plan_jobs(read_arguments(words)):
        if not (os.path.isfile(job.source) and os.path.samefile(job.source, path)):
            continue
        file = load_source(job.source)
        product = compiler.run(compiler.to_module, file, job.options).product
        for symbol, brace in product.translation.generated.bodies().items() if product else ():
            if brace.origin().file is file:
                index = file.physical_line(brace.origin().offset) - 1
                while index and _continues(lines, index - 1):
                    index -= 1
                places[symbol] = index
    return places


def _continues(lines: Sequence[str], index: int) -> bool:
    """Whether the line is a part of what the next one holds."""
    line = lines[index].removeprefix("\xef\xbb\xbf")
    ends_macro = index > 0 and lines[index - 1].rstrip().endswith("\\")
    is_macro_call = re.fullmatch(r"\s*[A-Z][A-Z0-9_]*\(.*\)\s*", line)
    return not (ends_macro or is_macro_call or ENDED.fullmatch(line))


def in_output_order(symbols: Sequence[str], places: Mapping[str, int], end: int) -> dict[str, int]:
    """FileCheck reads labels in order. As many as can stay in place do; the rest join the next of those."""
    chains: list[tuple[int, int]] = []  # the last place and index of the best rising chain of each length
    previous: dict[int, int | None] = {}
    for index, symbol in enumerate(symbols):
        length = bisect_right(chains, (places[symbol], index))
        previous[index] = chains[length - 1][1] if length else None
        chains[length : length + 1] = [(places[symbol], index)]
    staying = chains[-1][1] if chains else None
    settled = {}
    for index in reversed(range(len(symbols))):
        if index == staying:
            end, staying = places[symbols[index]], previous[index]
        settled[symbols[index]] = end
    return settled
