"""Learns each builtin's C signature, its traits and the features that it needs."""

import re
from collections.abc import Mapping, Sequence

from hipfront.target import versions
from hipfront.target.rows import Builtin, read_row
from hipfront.target.signature import Parameter, TypeSpec
from scripts.learn.clang import Clang, errors_by_line
from scripts.learn.probes import INTEGER_BITS, STRING, Probe, source_of

ADDRESS_SPACES = {"__device__": 1, "__shared__": 3, "__constant__": 4}
TRAITS = {"pure": "ConstAttr", "noreturn": "__attribute__((noreturn))"}


def declared_builtins(clang: Clang) -> list[Builtin]:
    """Naming a builtin is an error, but it makes Clang declare it and so show it in the tree."""
    uses = "".join(f"{name};\n" for name in clang.builtin_names)
    tree = clang.cc1(f"__attribute__((device)) void f() {{\n{uses}}}", "-ast-dump").output
    blocks = tree.split("-FunctionDecl ")[1:]
    return [_read_declaration(block, clang.vendor.name) for block in blocks if "BuiltinAttr" in block]


def with_fields(builtin: Builtin, fields: Mapping[str, str], parameters: Sequence[Parameter] = ()) -> Builtin:
    """The row with these fields replaced, or removed where the value is empty."""
    head = builtin._replace(parameters=tuple(parameters) or builtin.parameters).prototype
    lines = [f"{key} {value}" for key, value in {**builtin.fields, **fields}.items() if value]
    return read_row("\n".join([head, *lines]), builtin.family)


def required_features(clang: Clang, builtins: Sequence[Builtin]) -> dict[str, str]:
    """With no chip every feature is off, so Clang names what a call needs.

    It checks that before it looks at the values of the arguments, but after it checks those that it knows
    to be constants, so the calls are tried with several constants.
    """
    available = clang.available((builtin.name for builtin in builtins), cpu="")
    pending = [builtin for builtin in builtins if builtin.name not in available]
    needs: dict[str, str] = {}
    for value in (0, 1, 2):
        probes = [constant_probe(builtin, value) for builtin in pending if builtin.name not in needs]
        while errors := errors_by_line(clang.cc1(source_of(probes), "-emit-llvm")):
            for line, message in errors.items():
                if "needs target feature" in message:
                    needs[probes[line - 1].builtin.name] = _shortened(message.split()[-1])
            probes = [probe for line, probe in enumerate(probes, 1) if line not in errors]
    if missing := [builtin.name for builtin in pending if builtin.name not in needs]:
        raise RuntimeError(f"Clang did not say which features these need: {missing}")
    return needs


def _shortened(expression: str) -> str:
    """With `sm_80+` for each list of all later versions."""

    def shorten(group: str) -> str:
        names = group.strip("()").split("|")
        is_version = names[0] in (*versions.SMS, *versions.PTXS)
        return names[0] + "+" if is_version and names == versions.since(names[0]) else group

    short = ",".join(map(shorten, expression.split(",")))
    return short if versions.expand(short) == expression else expression


def deprecated_builtins(clang: Clang, builtins: Sequence[Builtin]) -> set[str]:
    messages = clang.cc1(
        source_of([constant_probe(builtin, 0) for builtin in builtins]), "-fsyntax-only"
    ).messages
    return set(re.findall(r"builtin '(\w+)' is deprecated", messages))


def constant_probe(builtin: Builtin, value: int) -> Probe:
    """A call in which every argument that could be a constant is this one."""
    return Probe(builtin, dict.fromkeys(possible_constants(builtin), value))


def possible_constants(builtin: Builtin) -> list[int]:
    types = enumerate(parameter.type for parameter in builtin.parameters)
    return [index for index, spec in types if spec.ir in INTEGER_BITS or spec == STRING]


def _read_declaration(block: str, folder: str) -> Builtin:
    name, function_type = re.findall(r"(__\w+) '(.*)'", block)[0]
    parameters = re.findall(r"ParmVarDecl .*? '(.*?)'", block)
    variadic = ["..."] if "...)" in function_type else []
    # A vector result is printed around the parameter list: `float (int) noexcept __attribute__((...))`.
    before, _, after = function_type.rpartition(f"({', '.join(parameters + variadic)})")
    spelled = [str(_read_type(text)) for text in parameters]
    traits = " ".join(trait for trait, mark in TRAITS.items() if mark in block)
    head = f"{name}({', '.join(spelled + variadic)}) -> {_read_type(before + after)}"
    return with_fields(read_row(head, folder), {"traits": traits})


def _read_type(text: str) -> TypeSpec:
    lanes = re.search(r"(ext_vector_type|__vector_size__)\((\d+)", text)
    plain = re.sub(r"__attribute__\(\((?:[^()]|\((?:[^()]|\(.*?\))*\))*\)\)|noexcept", " ", text)
    words = re.findall(r"\w+", plain.replace("__size_t", "unsigned long"))
    spaces = [ADDRESS_SPACES[word] for word in words if word in ADDRESS_SPACES]
    spaces += map(int, re.findall(r"address_space\((\d+)", text))
    return TypeSpec(
        scalar=" ".join(word for word in words if word not in ("const", "volatile", *ADDRESS_SPACES)),
        lanes=int(lanes[2]) if lanes else 0,
        ext_vector=lanes is not None and lanes[1] == "ext_vector_type",
        pointer="*" in plain,
        reference="&" in plain,
        const="const" in words,
        volatile="volatile" in words,
        address_space=next(iter(spaces), None),
    )
