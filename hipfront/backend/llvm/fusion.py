"""-ffp-contract=fast, which lets the code generator fuse any multiplication and addition, pragma or not.

Clang sets an option of the target machine that llvmlite lacks. Marking the operations `contract` once the
optimiser has run has the same effect.
"""

import re
from typing import Final

from llvmlite.binding import ModuleRef

from hipfront.backend.llvm import steps

_UNMARKED: Final = re.compile(
    r'^  %(?:"[^"\n]*"|\S+) = f(?:add|sub|mul) (?!(?:[a-z]+ )*?(?:contract|fast) )', re.MULTILINE
)


def allow_everywhere(module: ModuleRef) -> ModuleRef:
    text, count = _UNMARKED.subn(r"\g<0>contract ", str(module))
    return steps.parse(text) if count else module
