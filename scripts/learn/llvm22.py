"""Learns how llvmlite's LLVM differs for each intrinsic call."""

import logging

from llvmlite import binding

from hipfront.target.calls import IntrinsicCall
from hipfront.target.rows import ABSENT, Builtin
from scripts.learn.probes import example_probe


def llvm22_field(builtin: Builtin) -> str:
    """Nothing if LLVM 22 takes the call, else a call that it takes, else "absent"."""
    if builtin.call is None or accepts(builtin, builtin.call):
        return ""
    written = builtin.llvm22_call if "llvm22" in builtin.fields else None
    if written and accepts(builtin, written):
        return builtin.fields["llvm22"]
    if written:
        logging.warning("%s: LLVM 22 refuses the call that its row gives", builtin.name)
    # An intrinsic that has since become overloaded had no type suffix.
    bare = builtin.call._replace(intrinsic=builtin.intrinsic.rpartition(".")[0])
    if builtin.intrinsic.endswith("." + bare.result) and accepts(builtin, bare):
        return str(bare)
    return ABSENT


def accepts(builtin: Builtin, call: IntrinsicCall) -> bool:
    """Whether LLVM knows the intrinsic under this very name, and verifies a call of it."""
    try:
        module = binding.parse_assembly(_module_calling(builtin, call))
        module.verify()
    except RuntimeError:
        return False
    # LLVM takes an unknown intrinsic for an external function, and so gives it no attributes.
    declarations = [line for line in str(module).splitlines() if line.startswith("declare")]
    return any(f"@{call.intrinsic}(" in line and ") #" in line for line in declarations)


def _module_calling(builtin: Builtin, call: IntrinsicCall) -> str:
    constants = example_probe(builtin).constants
    variables, operands = [], []
    for position, operand in enumerate(call.operands):
        if operand.type == "metadata":
            value = '!{!"agent"}'
        elif operand.argument is None:
            value = operand.constant or "zeroinitializer"
        elif operand.argument in constants and operand.conversion != "nonzero":
            value = str(constants[operand.argument])
        else:
            value = f"%v{position}"
            variables.append(f"{operand.type} {value}")
        operands.append(f"{operand.type} {value}")
    return f"""
        declare {call.result} @{call.intrinsic}({", ".join(operand.type for operand in call.operands)})
        define {"amdgpu_kernel" if builtin.folder == "amdgcn" else ""} void @probe({", ".join(variables)}) {{
          call {call.result} @{call.intrinsic}({", ".join(operands)})
          ret void
        }}"""
