"""Every operation that is supported."""

from typing import Final

from hipfront.source.spelling import nearest
from hipfront.tools.errors import InputError
from hipfront.tools.mlir import aggregates, arithmetic, branches, calls, constants, memory, nvvm, symbols
from hipfront.tools.mlir.operations import Definition

DEFINITIONS: Final[dict[str, Definition]] = {
    name: definition
    for part in (symbols, constants, arithmetic, aggregates, memory, calls, branches, nvvm)
    for name, definition in part.DEFINITIONS.items()
}


def find_definition(at: int, name: str) -> Definition:
    if definition := DEFINITIONS.get(name):
        return definition
    if name.startswith(nvvm.REGISTER_PREFIX) and nvvm.find_register(name):
        return nvvm.REGISTER
    meant = nearest(name, DEFINITIONS)
    hint = f"; the nearest that is supported is '{meant}'" if meant else ""
    raise InputError(at, f"custom op '{name}' is unknown or not supported{hint}")
