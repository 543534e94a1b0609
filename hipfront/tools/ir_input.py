"""The input of `llc` and `opt`: text or bitcode, from LLVM 22 or 23, made ready for LLVM 22."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Final, TypeVar

from hipfront.backend import isolation, messages
from hipfront.backend.task import BITCODE_STARTS
from hipfront.driver.output import complain
from hipfront.driver.request import UsageError
from hipfront.ir.types import quote
from hipfront.source.tokens import SourceFile
from hipfront.target.triples import Triple, read_triple
from hipfront.tools import in_worker
from hipfront.tools.complaints import explain
from hipfront.tools.errors import InputError
from hipfront.tools.flags import Arguments, ToolFlag
from hipfront.tools.function_flags import apply_flags
from hipfront.tools.in_worker import Complaint, Input, MachineSettings
from hipfront.tools.ir_text import IRText
from hipfront.tools.llvm22_text import respell_text
from hipfront.tools.llvm_options import LLVM_OPTIONS
from hipfront.tools.respelling import respell_calls
from hipfront.tools.running import as_text, load, report
from hipfront.workers.process import WorkerError

T = TypeVar("T")

_DENORMALS: Final = "ieee|preserve-sign|positive-zero|dynamic"
IR_FLAGS: Final = (
    ToolFlag("mtriple", "TRIPLE", "The target, in place of the module's"),
    ToolFlag("march", "nvptx|nvptx64|amdgcn|amdgpu|r600", "The architecture, in place of the triple's"),
    ToolFlag("mcpu", "CHIP", "The chip, such as sm_90a or gfx942"),
    ToolFlag("mattr", "+A,-B", "Features to turn on or off, such as +ptx86"),
    ToolFlag("denormal-fp-math", _DENORMALS, "For functions that do not say"),
    ToolFlag("denormal-fp-math-f32", _DENORMALS, "The same, for float alone"),
    ToolFlag("frame-pointer", "all|non-leaf|none", "For functions that do not say"),
    *LLVM_OPTIONS,
)
_UNSAFE: Final = re.compile("[\0\udc80-\udcff]")  # llvmlite takes a C string in UTF-8
_TARGET: Final = re.compile(r'target\s+(triple|datalayout)\s*=\s*"([^"]*)"')
_LONGEST_COMPARED: Final = 500  # difflib is quadratic
_DEBUG_VERSION: Final = '"Debug Info Version"'


class InputModule:
    """`ir` has the same lines as `file`, though some may be respelt."""

    def __init__(self, arguments: Arguments) -> None:
        self.arguments = arguments
        name, data = load(arguments.input)
        self.file = _disassembled(name, data) if data.startswith(BITCODE_STARTS) else as_text(name, data)
        text = _UNSAFE.sub(lambda byte: f"\\{ord(byte[0]) & 0xFF:02X}", self.file.text)
        ir = respell_calls(respell_text(IRText(text)))
        triple = self._written_triple(ir)
        self.cpu = arguments.value("mcpu") or (triple.chip_name if triple.vendor else "")
        self.ir = apply_flags(ir, arguments, self.cpu)

    @property
    def _target_lines(self) -> list[re.Match[str]]:
        return list(_TARGET.finditer(self.ir.code))

    def _written_triple(self, ir: IRText) -> Triple:
        lines = [line for line in _TARGET.finditer(ir.code) if line[1] == "triple"]
        written = ir.text[slice(*lines[-1].span(2))] if lines else ""
        return read_triple(self.arguments.value("mtriple") or written)

    def triple(self, architecture: str) -> str:
        """LLVM 22's spelling of -mtriple or the module's triple, with another architecture if given."""
        triple = self._written_triple(self.ir)
        if architecture:
            triple = Triple(architecture, triple.rest or ("unknown", "unknown"))
        return triple.for_llvm22 if triple.vendor else triple.text

    def for_llvm(self, triple: str, keeps_layout: bool) -> Input:
        dropped = [line for line in self._target_lines if line[1] == "triple" or not keeps_layout]
        text = self.ir.with_edits(
            [(line.span(), re.sub(".", " ", self.ir.text[slice(*line.span())])) for line in dropped]
        )
        header = f"source_filename = {quote(self.file.name)} target triple = {quote(triple)}"
        return Input(text, self.file.name.encode(errors="replace").decode(), header)

    def ask(
        self, request: Callable[..., T | Complaint], source: Input, machine: MachineSettings, *more: object
    ) -> T:
        """Raises WorkerError if LLVM fails on a valid module."""
        try:
            outcome, log = isolation.call_with_log(
                request, source, machine, *more, fresh=bool(machine.options)
            )
        except WorkerError as error:
            self._check_flags(error.message, machine)
            # On reading a module with debug information, LLVM aborts if it is broken.
            hidden = source._replace(text=source.text.replace(_DEBUG_VERSION, _DEBUG_VERSION.lower()))
            complaint = isolation.call(in_worker.check, hidden) if "Broken module" in error.message else None
            if complaint is None:
                raise
            outcome, log = complaint, ""
        self._check_flags(log, machine)
        if isinstance(outcome, Complaint):
            raise explain(outcome, self.ir)
        if re.search(r"^(?:\S+: )?error: ", log, re.MULTILINE):
            raise WorkerError(log)
        if log:
            lines = log.rstrip("\n").split("\n")
            complain("\n".join(dict.fromkeys(lines) if messages.unrecognised(log) else lines))
        return outcome

    def _check_flags(self, log: str, machine: MachineSettings) -> None:
        """LLVM would go on without a chip or a feature that it does not know."""
        asked = [machine.cpu, *(feature[1:] for feature in machine.features.split(","))]
        for name, kind in messages.unrecognised(log):
            if name in asked or kind == "processor":
                raise UsageError(f"LLVM 22 does not know the {kind} '{name}' for {machine.triple}")

    def report(self, errors: list[InputError]) -> None:
        """Prints errors whose offsets are in `ir`, against the text as it was written."""
        respelt = SourceFile(self.file.name, self.ir.text)
        starts = [0, *(newline.end() for newline in re.finditer("\n", self.file.text))]
        for error in errors:
            if error.at is not None:
                start, end = respelt.line_bounds(error.at)
                first, last = self.file.line_bounds(starts[respelt.physical_line(error.at) - 1])
                column = _original_column(
                    self.file.text[first:last], respelt.text[start:end], error.at - start
                )
                error.at = first + column
        report(self.file, errors)


def _original_column(original: str, respelt: str, column: int) -> int:
    from difflib import SequenceMatcher

    if max(len(original), len(respelt)) <= _LONGEST_COMPARED:
        matcher = SequenceMatcher(None, respelt, original, autojunk=False)
        for start, original_start, size in matcher.get_matching_blocks():
            if column < start + size or not size:
                return original_start + max(column - start, 0)
    return min(column, len(original))


def _disassembled(name: str, bitcode: bytes) -> SourceFile:
    try:
        return SourceFile(name, isolation.call(in_worker.disassemble, bitcode))
    except WorkerError as error:
        reason = error.message.strip().rpartition("\n")[2]
        raise UsageError(f"LLVM 22 cannot read the bitcode in '{name}': {reason}") from None
