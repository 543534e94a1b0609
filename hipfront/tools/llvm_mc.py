"""`hipfront llvm-mc`: AMDGPU assembly to its encodings, or to an object."""

from itertools import accumulate
from typing import Final

from hipfront.driver.output import STANDARD_STREAM, write_output
from hipfront.driver.request import UsageError
from hipfront.isa import scanner
from hipfront.isa.assembler import assemble
from hipfront.isa.encoder import Encoded
from hipfront.isa.errors import AssemblyError, AssemblyLine
from hipfront.isa.table import chips, table_of
from hipfront.source.tokens import SourceFile
from hipfront.target.triples import read_triple
from hipfront.target.vendors import AMDGCN
from hipfront.tools.errors import InputError
from hipfront.tools.flags import Arguments, ToolFlag
from hipfront.tools.running import Tool, as_text, load, output_path, report

_SUMMARY: Final = "Assemble for an AMD GPU. With no FILE, read standard input."
FLAGS: Final = (
    ToolFlag("triple", "TRIPLE", "One of amdgcn or amdgpu; amdgpu9.42 also names the chip"),
    ToolFlag("arch", "NAME", "amdgcn"),
    ToolFlag("mcpu", "CHIP", "From gfx900 to gfx1251"),
    ToolFlag("mattr", "FEATURES", "+wavefrontsize64, on chips that have both sizes of wave"),
    ToolFlag("show-encoding", "", "Print the bytes of each instruction"),
    ToolFlag("filetype", "asm|obj|null", "Write assembly (the default), an object, or nothing"),
    ToolFlag("assemble", "", "No effect: there is no disassembler"),
)
_COMMENT_COLUMN: Final = 32  # after the tab
# Both ways of naming a 16-bit operand are always taken.
_WITHOUT_EFFECT: Final = ("+real-true16", "-real-true16", "-wavefrontsize32", "-wavefrontsize64")


def main(words: list[str]) -> int:
    return Tool("llvm-mc", _SUMMARY, FLAGS, _assemble).run(words)


def _chip_and_wave_size(arguments: Arguments) -> tuple[str, int]:
    for flag in ("triple", "arch"):
        if read_triple(arguments.value(flag, "amdgcn")).vendor is not AMDGCN:
            raise UsageError(f"only amdgcn is supported, not '{arguments.value(flag)}'")
    chip = arguments.value("mcpu") or read_triple(arguments.value("triple")).chip_name
    if chip not in chips():
        problem = f"the assembler does not know the chip '{chip}'" if chip else "no chip is given"
        raise UsageError(f"{problem}; -mcpu takes {', '.join(chips())}")
    sizes = {f"+wavefrontsize{size}": size for size in table_of(chip).wave_sizes}
    wave_size = table_of(chip).wave_sizes[0]
    for feature in arguments.items("mattr"):
        if feature not in sizes and feature not in _WITHOUT_EFFECT:
            raise UsageError(f"the feature '{feature}' is not supported for {chip}")
        wave_size = sizes.get(feature, wave_size)
    return chip, wave_size


def with_encoding(statement: str, encoded: Encoded) -> str:
    fixup = encoded.fixup
    unknown = range(fixup.offset, fixup.offset + fixup.size) if fixup else ()
    listed = ",".join("A" if index in unknown else f"{byte:#04x}" for index, byte in enumerate(encoded.code))
    return f"{statement + ' ':{_COMMENT_COLUMN}}; encoding: [{listed}]"


def _listing(line: AssemblyLine, start: int, encoded: Encoded | None, shows_encoding: bool) -> str:
    """An instruction gets LLVM's name for its form. Its operands stay as they were written."""
    column = scanner.column(line, start) - 1 if start else 0
    labels, statement = line.text[:column].strip(), line.text[column:].strip()
    if encoded:
        mnemonic, *operands = statement.split()
        statement = " ".join([mnemonic if "::" in encoded.mnemonic else encoded.mnemonic, *operands])
    if encoded and shows_encoding:
        statement = with_encoding(statement, encoded)
    return (f"{labels}\n" if labels else "") + (f"\t{statement}\n" if statement else "")


def _report(file: SourceFile, errors: list[AssemblyError]) -> None:
    starts = [0, *accumulate(len(line) + 1 for line in file.text.split("\n"))] if errors else []

    def offset(line: AssemblyLine, token: int) -> int:
        # A line from a macro may be longer than the line that it came from.
        return min(starts[line.number - 1] + scanner.column(line, token), starts[line.number]) - 1

    report(
        file,
        (
            InputError(each.line and offset(each.line, each.token), each.message, *filter(None, [each.note]))
            for each in errors
        ),
    )


def _assemble(arguments: Arguments) -> bool:
    chip, wave_size = _chip_and_wave_size(arguments)
    path, filetype = output_path(arguments), arguments.value("filetype", "asm")
    file, shows_encoding = as_text(*load(arguments.input)), arguments.is_on("show-encoding")
    listing: list[str] = []

    def listen(line: AssemblyLine, start: int, encoded: Encoded | None) -> None:
        listing.append(_listing(line, start, encoded, shows_encoding))

    program, errors = assemble(file.text, chip, wave_size, listen if filetype == "asm" else None)
    _report(file, errors)
    # Like LLVM's, it prints the lines that are right though others are wrong, but leaves no such file.
    if filetype == "asm" and (not errors or path == STANDARD_STREAM):
        write_output(path, "".join(listing))
    elif filetype == "obj" and not errors:
        from hipfront.backend.objects.writer import write_object

        write_output(path, write_object(program))
    return not errors
