"""The flags that LLVM's tools carry out by changing each function, which llvmlite leaves to us."""

import re
from collections.abc import Iterator
from typing import Final

from hipfront.ir.types import quote
from hipfront.tools.flags import Arguments
from hipfront.tools.ir_text import Edit, IRText

_FEATURES: Final = re.compile(r'"target-features"\s*=\s*"[^"]*(?=")')
_BEFORE_ATTRIBUTES: Final = re.compile(r"(?:\s*(?:local_)?unnamed_addr\b)?(?:\s*addrspace\s*\([^()]*\))?")
_FUSIBLE: Final = re.compile(r"=\s*f(?:add|sub|mul)(?=\s)")


def features(arguments: Arguments) -> list[str]:
    return [name if name[0] in "+-" else "+" + name for name in arguments.items("mattr")]


def apply_flags(ir: IRText, arguments: Arguments, cpu: str) -> IRText:
    edits = list(_attributes(ir, arguments, cpu))
    if arguments.value("fp-contract") == "fast":
        edits += [((found.end(), found.end()), " contract") for found in _FUSIBLE.finditer(ir.code)]
    return ir.edited(edits)


def _attributes(ir: IRText, arguments: Arguments, cpu: str) -> Iterator[Edit]:
    """A function keeps its own attributes, but the features of -mattr are added to its own."""
    added = ",".join(features(arguments))
    defaults = {"target-cpu": cpu, "target-features": added}
    defaults["frame-pointer"] = arguments.value("frame-pointer")
    for name in ("denormal-fp-math", "denormal-fp-math-f32"):
        defaults[name] = ",".join([arguments.value(name)] * 2).strip(",")
    for entity in ir.entities if any(defaults.values()) else ():
        if entity.keyword != "attributes" and not entity.name.startswith(("@llvm.", '@"llvm.')):
            own = ir.attributes(entity)
            missing = [
                f' "{name}"={quote(value)}' for name, value in defaults.items() if value and name not in own
            ]
            if before := _BEFORE_ATTRIBUTES.match(ir.code, entity.head, entity.end):
                yield (before.end(), before.end()), "".join(missing)
    for found in _FEATURES.finditer(ir.text) if added else ():
        yield (found.end(), found.end()), ("," if found[0][-1] != '"' else "") + quote(added)[1:-1]
