"""`hipfront llc`: LLVM IR to PTX, or to AMDGPU assembly or objects."""

from __future__ import annotations

import os
import re
from typing import Final

from hipfront.backend import isolation, messages
from hipfront.backend.culprits import find_culprit
from hipfront.driver.output import STANDARD_STREAM, write_output
from hipfront.driver.request import UsageError
from hipfront.forms import Form
from hipfront.target.vendors import NVPTX
from hipfront.tools import in_worker
from hipfront.tools.call_checks import CallChecks, table_target
from hipfront.tools.errors import InputError
from hipfront.tools.flags import Arguments, ToolFlag
from hipfront.tools.function_flags import features
from hipfront.tools.in_worker import Input, MachineSettings
from hipfront.tools.ir_input import IR_FLAGS, InputModule
from hipfront.tools.ir_text import Entity, IRText
from hipfront.tools.running import Tool, output_path
from hipfront.workers.process import WorkerError

_SUMMARY: Final = "Compile LLVM IR, as text or bitcode, for a GPU. With no FILE, read standard input."
FLAGS: Final = (
    *IR_FLAGS,
    ToolFlag("fp-contract", "fast|on", "With fast, fuse any multiplication and addition"),
    ToolFlag("O", "0|1|2|3", "How much to optimise, as in -O2, which is the default"),
    ToolFlag("filetype", "asm|obj|null", "Write assembly (the default), an object, or nothing"),
    ToolFlag("asm-verbose", "", "Comment the assembly; =false turns this off"),
    ToolFlag("show-mc-encoding", "", "Comment each of AMD's instructions with its bytes"),
    ToolFlag("relocation-model", "static|pic", "No effect: GPU code is always position-independent"),
)
_INSTRUCTION: Final = re.compile(r"\t[a-z]\w*(?:\s|$)")
_ARCHITECTURES: Final = ("nvptx", "nvptx64", "amdgcn", "r600")


def main(words: list[str]) -> int:
    return Tool("llc", _SUMMARY, FLAGS, _compile).run(words)


def _compile(arguments: Arguments) -> bool:
    filetype = arguments.value("filetype", "asm")
    path = output_path(arguments, _default_output(arguments.input, filetype))
    source = InputModule(arguments)
    machine = _machine(arguments, source)
    if filetype == "obj" and machine.triple.startswith("nvptx"):
        raise UsageError("PTX has no object files; ptxas assembles what -filetype=asm writes")
    form, verbose = Form.OBJECT if filetype == "obj" else Form.ASSEMBLY, arguments.is_on("asm-verbose", True)
    try:
        _keep_atomic_orders(source, machine)
        checks = CallChecks(source.ir, machine)
        if not (errors := checks.errors()):
            request = source.for_llvm(machine.triple, keeps_layout=False)
            if form is Form.OBJECT and (asm := _first_assembly(source.ir)) and _can_assemble(machine):
                text = source.ask(in_worker.compile_module, request, machine, Form.ASSEMBLY, False)
                output = _assemble(text, machine, asm)
            else:
                output = source.ask(in_worker.compile_module, request, machine, form, verbose)
            if form is Form.ASSEMBLY and arguments.is_on("show-mc-encoding"):
                output = _with_encodings(output, machine)
    except InputError as error:
        errors = [error]
    except WorkerError as error:
        errors = _explain(error.message, source.ir, checks, request, machine)
    if errors:
        source.report(errors)
    elif filetype != "null":
        write_output(path, output)
    return not errors


def _first_assembly(ir: IRText) -> int | None:
    code = re.search(r'\basm\b[a-z ]*"_', ir.code)
    return code.start() if code else None


def _can_assemble(machine: MachineSettings) -> bool:
    from hipfront.isa.table import chips

    return machine.triple.startswith("amdgcn-amd-amdhsa") and machine.cpu in chips()


def _assemble(assembly: bytes, machine: MachineSettings, at: int) -> bytes:
    from hipfront.backend.objects.writer import write_object
    from hipfront.isa.assembler import assemble, wave_size_of

    text = assembly.decode(errors="surrogateescape")
    is_wide = "+wavefrontsize64" in machine.features
    program, errors = assemble(text, machine.cpu, 64 if is_wide else wave_size_of(text, machine.cpu))
    for error in errors:
        where = [f"in this line of assembly: {error.line.text.strip()}"] if error.line else []
        raise InputError(at, error.message, *where, *filter(None, [error.note]))
    return write_object(program)


def _with_encodings(assembly: bytes, machine: MachineSettings) -> bytes:
    """llvmlite cannot ask LLVM for them, so our assembler reads LLVM's lines."""
    from hipfront.isa.assembler import assemble, wave_size_of
    from hipfront.isa.encoder import Encoded
    from hipfront.isa.errors import AssemblyLine
    from hipfront.isa.table import chips
    from hipfront.tools.llvm_mc import with_encoding

    if machine.cpu not in chips():
        raise UsageError(f"-show-mc-encoding needs a chip that the assembler knows: {', '.join(chips())}")
    text = assembly.decode(errors="surrogateescape")
    lines = text.split("\n")

    def annotate(line: AssemblyLine, _: int, encoded: Encoded | None) -> None:
        if encoded:
            statement, _sign, comment = lines[line.number - 1].partition(";")
            rest = f"\n{'':40};{comment}" if comment else ""
            lines[line.number - 1] = f"\t{with_encoding(statement.strip(), encoded)}{rest}"

    is_wide = "+wavefrontsize64" in machine.features
    # The assembler does not know every system's directives, and needs none of them here.
    instructions = "\n".join(line if _INSTRUCTION.match(line) else "" for line in lines)
    size = 64 if is_wide else wave_size_of(text, machine.cpu)
    for error in assemble(instructions, machine.cpu, size, annotate).errors:
        where = [f"in this line of assembly: {error.line.text.strip()}"] if error.line else []
        raise InputError(None, error.message, *where)
    return "\n".join(lines).encode(errors="surrogateescape")


def _default_output(input: str, filetype: str) -> str:
    if input == STANDARD_STREAM:
        return input
    stem, extension = os.path.splitext(input)
    return (stem if extension in (".ll", ".bc") else input) + (".o" if filetype == "obj" else ".s")


def _machine(arguments: Arguments, source: InputModule) -> MachineSettings:
    """With no -mcpu, the module's functions name the chip. LLVM's llc would take its own default."""
    triple, cpu, flags = source.triple(arguments.value("march")), source.cpu, features(arguments)
    if triple.partition("-")[0] not in _ARCHITECTURES:
        problem = f"the target '{triple}' is not supported" if triple else "the module names no target"
        raise UsageError(f"{problem}; pass -mtriple=nvptx64-nvidia-cuda or -mtriple=amdgcn-amd-amdhsa")
    if not cpu:
        each = map(source.ir.attributes, source.ir.functions)
        attributes = next((own for own in each if "target-cpu" in own), {})
        cpu = attributes.get("target-cpu", "")
        if triple.startswith("nvptx") and not flags:
            flags = re.findall(r"\+ptx\d+", attributes.get("target-features", ""))
    return MachineSettings(triple, cpu, ",".join(flags), arguments.value("O", "2"), arguments.llvm_options)


def _keep_atomic_orders(source: InputModule, machine: MachineSettings) -> None:
    if machine.triple.startswith("nvptx") and "atomicrmw" in source.ir.code:
        from hipfront.tools.atomics import keep_orders

        is_narrow = not machine.triple.startswith("nvptx64") or source.arguments.is_on("nvptx-short-ptr")
        target = None if is_narrow else table_target(NVPTX, machine.cpu, machine.features)
        source.ir = keep_orders(source.ir, target, from_compiler='"target-cpu"' in source.file.text)


def _explain(
    message: str, ir: IRText, checks: CallChecks, request: Input, machine: MachineSettings
) -> list[InputError]:
    if messages.NO_ASSEMBLER in message:
        problem = "inline assembly is not supported in an object for this target"
        return [
            InputError(
                _first_assembly(ir), problem, "hipfront assembles for amdgcn-amd-amdhsa, from gfx9 to gfx12.5"
            )
        ]
    lines = messages.error_lines(message)
    names = messages.names_in("\n".join(lines))
    intrinsics = tuple(name for name in names if name.startswith("llvm."))
    call = next(ir.calls(intrinsics), None)
    function = call.function if call else next(filter(None, map(ir.find_function, names)), None)
    function = function or _culprit(ir, request, machine)
    if blamed := checks.blame(intrinsics, function):
        return blamed
    place = call or function
    target = machine.cpu or machine.triple
    problem = f"LLVM cannot compile this for {target}: {messages.without_preamble(lines[0])}"
    return [InputError(place and place.at, problem, *filter(None, ["\n".join(lines[1:5])]))]


def _culprit(ir: IRText, request: Input, machine: MachineSettings) -> Entity | None:
    def compile_only(chosen: range) -> None:
        arguments = request, machine, Form.ASSEMBLY, False, chosen
        isolation.call(in_worker.compile_module, *arguments, fresh=bool(machine.options))

    index = find_culprit(len(ir.functions), compile_only)
    return None if index is None else ir.functions[index]
