"""`hipfront opt`: checks LLVM IR, runs passes over it, and writes it as text or bitcode."""

import os
import textwrap

from ..backend import isolation
from ..driver.output import STANDARD_STREAM, write_output
from ..driver.request import UsageError
from . import in_worker
from .errors import InputError
from .flags import Arguments, Flag
from .in_worker import Machine
from .ir_input import TARGET_FLAGS, Source, features
from .passes import PASSES, RANGE_PASS, read_pipeline
from .running import Tool, output_path

_SUMMARY = """Run passes over LLVM IR, as text or bitcode. With no FILE, read standard input.
Any other flag goes to LLVM, as -unroll-count=4 does; join its value with =.

Passes:
"""
FLAGS = (
    *TARGET_FLAGS,
    Flag("S", "", "Write text in place of bitcode"),
    Flag("O", "0|1|2|3", "Run a standard pipeline, as in -O2"),
    Flag("passes", "A,B", "Run these passes in order"),
    Flag("p", "A,B", "The same as -passes"),
    Flag(RANGE_PASS, "", "First give each read of a special register its !range"),
    Flag(f"{RANGE_PASS}-sm", "N", "The SM version for those ranges (default: that of -mcpu, or 20)"),
    Flag("disable-output", "", "Write nothing"),
    Flag("f", "", "Write bitcode even to a terminal"),
)


def main(words: list[str]) -> int:
    summary = _SUMMARY + textwrap.indent(textwrap.fill(" ".join(PASSES), 100, break_on_hyphens=False), "  ")
    return Tool("opt", summary, FLAGS, _optimise, takes_llvm_options=True).run(words)


def _optimise(arguments: Arguments) -> bool:
    isolation.prepare()
    from .call_checks import CallChecks  # while the worker loads LLVM

    passes, sm, path = _pipeline(arguments), _sm_version(arguments), output_path(arguments)
    as_text, writes = arguments.is_on("S"), not arguments.is_on("disable-output")
    if writes and not as_text and path == STANDARD_STREAM and os.isatty(1) and not arguments.is_on("f"):
        raise UsageError("bitcode is not written to a terminal; pass -S for text, or -o FILE")
    source = Source(arguments)
    triple, level = source.triple(), arguments.value("O", "2")
    machine = Machine(
        triple, arguments.value("mcpu"), ",".join(features(arguments)), level, arguments.llvm_options
    )
    # A later step may choose the chip, so only the immediates are checked.
    errors = CallChecks(source.ir, machine._replace(cpu="")).errors
    if not errors:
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
    return [RANGE_PASS] * arguments.is_on(RANGE_PASS) + read_pipeline(f"default<O{level}>" if level else text)


def _sm_version(arguments: Arguments) -> int:
    cpu = arguments.value("mcpu")
    default = cpu[3:].rstrip("af") if cpu.startswith("sm_") else "20"
    text = arguments.value(f"{RANGE_PASS}-sm", default if default.isdecimal() else "20")
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise UsageError(f"'-{RANGE_PASS}-sm' takes a number such as 30, not '{text}'")
    return int(text)
