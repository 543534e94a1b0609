"""What the flags add to the IR: function attributes and the module's metadata."""

from hipfront import __version__
from hipfront.codegen.targets.machine import machine_of
from hipfront.options import Options
from hipfront.target.chips import Target
from hipfront.target.denormals import f32_mode

FRAME_POINTER_LEVELS = {"non-leaf": 1, "all": 2}


def call_attributes(options: Options) -> list[str]:
    return ['"uniform-work-group-size"'] if options.uniform_blocks else []


def declaration_attributes(options: Options, target: Target) -> list[str]:
    """In the order that LLVM prints them."""
    strings = {
        "frame-pointer": options.frame_pointer if options.frame_pointer != "none" else "",
        "no-signed-zeros-fp-math": "true" if "nsz" in options.fast_math_flags else "",
        "no-trapping-math": "true",
        "stack-protector-buffer-size": "8",
        "target-cpu": target.cpu,
        "target-features": target.feature_attribute,
    }
    return [
        *denormal_attributes(options, target),
        *(f'"{name}"="{value}"' for name, value in strings.items() if value),
        *call_attributes(options),
    ]


def definition_attributes(options: Options, target: Target) -> list[str]:
    attributes = declaration_attributes(options, target)
    return ["uwtable", *attributes] if options.unwind_tables else attributes


def denormal_attributes(options: Options, target: Target) -> list[str]:
    general = denormal_spelling(options.denormal_mode or "ieee")
    single = denormal_spelling(f32_mode(options, target))
    parts = [general] if general != "ieee" else []
    if single != general:
        parts.append(f"float: {single}")
    return [f"denormal_fpenv({', '.join(parts)})"] if parts else []


def denormal_spelling(mode: str) -> str:
    """The flag says "output,input"; LLVM says "output|input", or one word if they agree."""
    return "|".join(dict.fromkeys(mode.replace("-", "").split(",")))


def float_value_attribute(options: Options) -> str:
    """For a floating-point parameter or result."""
    absent = [kind for kind in ("nan", "inf") if f"n{kind}" in options.fast_math_flags]
    return f"nofpclass({' '.join(absent)})" if absent else ""


def module_metadata(options: Options, target: Target) -> dict[str, list[str]]:
    numbers = [
        (8, "PIC Level", options.pic_level),
        (7, "uwtable", 2 if options.unwind_tables else 0),
        (7, "frame-pointer", FRAME_POINTER_LEVELS.get(options.frame_pointer, 0)),
    ]
    flags = machine_of(target.vendor).module_flags(options, target)
    flags += [f'i32 {behaviour}, !"{name}", i32 {value}' for behaviour, name, value in numbers if value]
    metadata = {"llvm.module.flags": flags} if flags else {}
    if options.ident:
        metadata["llvm.ident"] = [f'!"hipfront version {__version__}"']
    return metadata
