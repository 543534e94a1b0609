"""`hipfront opt`: checks LLVM IR, runs passes over it, and writes it as text or bitcode."""

import os
import re
from typing import Final

from hipfront.driver.output import STANDARD_STREAM, write_output
from hipfront.driver.request import UsageError
from hipfront.source.spelling import nearest
from hipfront.tools import in_worker
from hipfront.tools.call_checks import CallChecks
from hipfront.tools.errors import InputError
from hipfront.tools.flags import NUMBER, Arguments, ToolFlag, wrapped
from hipfront.tools.function_flags import features
from hipfront.tools.in_worker import MachineSettings
from hipfront.tools.ir_input import IR_FLAGS, InputModule
from hipfront.tools.passes import HARDWARE_RANGES, PASSES, RANGE_PASS
from hipfront.tools.running import Tool, output_path

_SUMMARY: Final = "Run passes over LLVM IR, as text or bitcode. With no FILE, read standard input."
FLAGS: Final = (
    *IR_FLAGS,
    ToolFlag("S", "", "Write text in place of bitcode"),
    ToolFlag("O", "0|1|2|3", "Run a standard pipeline, as in -O2"),
    ToolFlag("passes", "A,B", "Run these passes in order"),
    ToolFlag("p", "A,B", "The same as -passes"),
    ToolFlag(RANGE_PASS, "", "First give each read of a special register its !range"),
    ToolFlag(f"{RANGE_PASS}-sm", NUMBER, "The SM version for those (default: each function's chip, or 20)"),
    ToolFlag("disable-output", "", "Write nothing"),
    ToolFlag("f", "", "Write bitcode even to a terminal"),
)
_GROUP: Final = re.compile(r"\b(?:module|cgscc|function|loop)\(([^()]*)\)")


def main(words: list[str]) -> int:
    return Tool("opt", f"{_SUMMARY}\n\nPasses:\n{wrapped(PASSES)}", FLAGS, _optimise).run(words)


def _optimise(arguments: Arguments) -> bool:
    passes, path = _pipeline(arguments), output_path(arguments)
    sm = int(arguments.value(f"{RANGE_PASS}-sm", "0"))
    as_text, writes = arguments.is_on("S"), not arguments.is_on("disable-output")
    if writes and not as_text and path == STANDARD_STREAM and os.isatty(1) and not arguments.is_on("f"):
        raise UsageError("bitcode is not written to a terminal; pass -S for text, or -o FILE")
    source = InputModule(arguments)
    triple, flags = source.triple(""), ",".join(features(arguments))
    machine = MachineSettings(
        triple or source.triple(arguments.value("march")),
        source.cpu,
        flags,
        arguments.value("O", "2"),
        arguments.llvm_options,
    )
    # A later step may choose another chip, so that is not checked.
    if not (errors := CallChecks(source.ir, machine, checks_chip=False).errors()):
        try:
            request = source.for_llvm(triple, keeps_layout=True)
            output = source.ask(in_worker.run_passes, request, machine, passes, sm, as_text)
        except InputError as error:
            errors = [error]
    if errors:
        source.report(errors)
    elif writes:
        write_output(path, output)
    return not errors


def _pipeline(arguments: Arguments) -> list[str]:
    text, level = arguments.value("passes") or arguments.value("p"), arguments.value("O")
    if text and level:
        raise UsageError(
            f"-O{level} and -passes cannot be combined; name 'default<O{level}>' among the passes"
        )
    return ([HARDWARE_RANGES] if arguments.is_on(RANGE_PASS) else []) + _read_pipeline(
        f"default<O{level}>" if level else text
    )


def _read_pipeline(text: str) -> list[str]:
    """Each pass runs over the whole module in turn, so groups such as `function(...)` are flattened."""
    count = 1
    while count:
        text, count = _GROUP.subn(r"\1", text)
    names = [name.strip() for name in text.split(",") if name.strip()]
    for name in names:
        if name not in PASSES:
            meant = nearest(name, PASSES)
            hint = f"did you mean '{meant}'?" if meant else "--help lists those that are"
            raise UsageError(f"the pass '{name}' is unknown or not supported; {hint}")
    return names
