"""What the flags add to the IR: function attributes and the module's flags."""

from typing import Final

from hipfront.codegen.targets.machine import Machine, Merging, ModuleFlag
from hipfront.ir import attributes as attrs
from hipfront.ir.attributes import Attr
from hipfront.ir.operations import OpFlag
from hipfront.options import FramePointer, Host, Options
from hipfront.target.chips import Target
from hipfront.target.denormals import f32_mode

_FRAME_POINTER_LEVELS: Final = {FramePointer.NON_LEAF: 1, FramePointer.ALL: 2}
_LARGE_CODE_MODEL: Final = 4
_IEEE: Final = ["ieee"]
_FLOAT_CLASSES: Final = {OpFlag.NNAN: "nan", OpFlag.NINF: "inf"}


def _shared_with_calls(options: Options) -> list[Attr]:
    found = [attrs.UNIFORM_BLOCKS] if options.uniform_blocks else []
    found += [] if options.knows_printf else [attrs.string("no-builtin-printf")]
    return found if options.knows_library_calls else [*found, attrs.string("no-builtins")]


def call_attributes(options: Options) -> list[Attr]:
    found = _shared_with_calls(options)
    return found if options.knows_library_calls else [attrs.NOBUILTIN, *found]


def declaration_attributes(options: Options, target: Target) -> list[Attr]:
    is_implied = options.triple_names_cpu and target.cpu == options.target_cpu and options.llvm_version > 22
    strings = {
        "frame-pointer": "" if options.frame_pointer == FramePointer.NONE else options.frame_pointer,
        "no-trapping-math": "true",
        "stack-protector-buffer-size": "8",
        "target-cpu": "" if is_implied else target.cpu,
        "target-features": target.feature_attribute,
    }
    found = [attrs.string(name, value) for name, value in strings.items() if value]
    if OpFlag.NSZ in options.fast_math_flags:
        found.append(attrs.NO_SIGNED_ZEROS)
    return found + _denormal_attributes(options, target) + _shared_with_calls(options)


def library_attributes(options: Options, target: Target) -> str:
    """For the functions of -mlink-builtin-bitcode, in LLVM 22's text. They keep their chip and features."""
    chipless = target._replace(cpu="", feature_attribute="")
    return attrs.AttrSet(tuple(declaration_attributes(options, chipless))).llvm22_text


def definition_attributes(options: Options, target: Target) -> list[Attr]:
    attributes = declaration_attributes(options, target)
    return [attrs.UWTABLE, *attributes] if options.unwind_tables else attributes


def _denormal_attributes(options: Options, target: Target) -> list[Attr]:
    general = _denormal_modes(options.denormal_mode or "ieee")
    single = _denormal_modes(f32_mode(options, target))
    if general == single == _IEEE:
        return []
    return [attrs.denormal_modes([] if general == _IEEE else general, [] if single == general else single)]


def _denormal_modes(flag: str) -> list[str]:
    """The flag says "output,input". LLVM has one word if they agree."""
    return list(dict.fromkeys(flag.replace("-", "").split(",")))


def float_value_attributes(options: Options) -> list[Attr]:
    """For a floating-point parameter or result."""
    absent = [kind for flag, kind in _FLOAT_CLASSES.items() if flag in options.fast_math_flags]
    return [attrs.never_in(absent)] if absent else []


def module_flags(options: Options, target: Target, machine: Machine) -> list[ModuleFlag]:
    numbers = [
        (Merging.ERROR, "wchar_size", 2 if options.host is Host.WINDOWS else 0),
        (Merging.ERROR, "MaxTLSAlign", 65536 if options.host is Host.WINDOWS else 0),
        (Merging.MAX, "Dwarf Version", options.dwarf_version if options.debug_info else 0),
        (Merging.WARNING, "Debug Info Version", 3 if options.debug_info else 0),
        (Merging.MIN, "PIC Level", options.pic_level),
        (Merging.ERROR, "Code Model", _LARGE_CODE_MODEL if options.large_code_model else 0),
        (Merging.MAX, "uwtable", 2 if options.unwind_tables else 0),
        (Merging.MAX, "frame-pointer", _FRAME_POINTER_LEVELS.get(options.frame_pointer, 0)),
    ]
    flags = machine.module_flags(options, target)
    return flags + [ModuleFlag(merging, name, value) for merging, name, value in numbers if value]
