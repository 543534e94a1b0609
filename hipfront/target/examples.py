"""Writes a function that calls a builtin, for people to start from."""

from typing import Final

from hipfront.target.builtins import Builtin, Parameter, TypeSpec
from hipfront.target.signature import TENSOR_MEMORY

_SHORT_NAMES: Final = {
    "_Float16": "half",
    "__fp16": "fp16_",
    "__bf16": "bf16_",
    "long long": "long",
    "signed char": "schar",
}
_STRINGS: Final = {"scope": '"agent"', "chip": '"gfx942"', "question": '"__CUDA_ARCH"'}
_TYPICAL: Final = {"control": "0x111", "row_mask": "0xf", "bank_mask": "0xf"}
_WIDTH: Final = 100


def _vector_name(spec: TypeSpec) -> str:
    scalar = spec.scalar.removeprefix("unsigned ")
    return ("" if scalar == spec.scalar else "u") + f"{_SHORT_NAMES.get(scalar, scalar)}{spec.lanes}"


def _typedef(spec: TypeSpec) -> str:
    shape = f"ext_vector_type({spec.lanes})"
    if not spec.ext_vector:
        shape = f"vector_size({spec.lanes} * sizeof({spec.scalar}))"
    return f"typedef {spec.scalar} {_vector_name(spec)} __attribute__(({shape}));"


def _declaration(spec: TypeSpec, name: str) -> str:
    """A generic pointer serves for any address space that it can point into."""
    type = _vector_name(spec) if spec.lanes else spec.scalar.replace("size_t", "__SIZE_TYPE__")
    if spec.address_space == TENSOR_MEMORY:
        type += f" __attribute__((address_space({TENSOR_MEMORY})))"
    return f"{'const ' if spec.const else ''}{type} {spec.declarator}{name}"


def _constant(parameter: Parameter) -> str:
    if parameter.type.pointer:
        return _STRINGS.get(parameter.name, '""')
    number = 0 if parameter.allows(0) else parameter.allowed[0][0]
    text = str(bool(number)).lower() if parameter.type.scalar == "bool" else str(number)
    text = _TYPICAL.get(parameter.name, text)
    return f"/*{parameter.name}=*/{text}" if parameter.name else text


def _listed(head: str, items: list[str], tail: str) -> str:
    line = f"{head}({', '.join(items)}){tail}"
    return line if len(line) <= _WIDTH else f"{head}(\n      " + ",\n      ".join(items) + f"){tail}"


def _is_ordinary(builtin: Builtin) -> bool:
    """Whether a generic builtin has fixed types, and takes values that are not constant."""
    is_overloaded = bool(builtin.check) or any(
        parameter.type.scalar == "T" for parameter in builtin.parameters
    )
    return not is_overloaded and bool(builtin.call or builtin.lowering)


def example(builtin: Builtin) -> str:
    """Empty where the prototype alone does not say how to call it."""
    if builtin.lowering == "unimplemented" or (builtin.folder == "generic" and not _is_ordinary(builtin)):
        return ""
    variables: dict[str, TypeSpec] = {}
    arguments = ["__builtin_amdgcn_s_barrier"] if builtin.check == "builtin_name" else []
    for index, parameter in enumerate(builtin.parameters):
        if parameter.immediate:
            arguments.append(_constant(parameter))
        else:
            arguments.append(parameter.name or f"x{index}")
            variables[arguments[-1]] = parameter.type
    typedefs = {_vector_name(spec): _typedef(spec) for spec in variables.values() if spec.lanes}
    declarations = [_declaration(spec, name) for name, spec in variables.items()]
    cast = "(bool)" if builtin.result.scalar == "__amdgpu_feature_predicate_t" else ""
    lines = [
        *typedefs.values(),
        _listed("__device__ auto example", declarations, " {"),
        _listed(f"  return {cast}{builtin.name}", arguments, ";"),
        "}",
    ]
    return "\n".join(lines) + "\n"
