"""The tables by intrinsic name, for checking the calls in LLVM IR."""

import re
from functools import cache
from typing import Final, NamedTuple

from hipfront.target import builtins as tables
from hipfront.target.builtins import Builtin
from hipfront.target.calls import IntrinsicCall
from hipfront.target.chips import Target
from hipfront.target.fragments import without_variant
from hipfront.target.signature import Ranges, contains, ranges_in_words

_FOLDERS: Final = {"llvm.amdgcn.": "amdgcn", "llvm.nvvm.": "nvptx"}
_TYPE_SUFFIXES: Final = re.compile(r"(\.(p\d+|(v\d+)?(i\d+|b?f\d+)))+$")
_STEM: Final = re.compile(
    rf"\.row|\.col|{_TYPE_SUFFIXES.pattern}"
)  # where a row's spelling may start to differ


class Problem(NamedTuple):
    message: str
    notes: tuple[str, ...] = ()


class Immediate(NamedTuple):
    position: int  # among the intrinsic's operands, from 0
    name: str  # empty if it has none
    allowed: Ranges  # empty for any value


class Intrinsic(NamedTuple):
    name: str  # as it was asked for
    builtins: tuple[Builtin, ...]  # the rows that call it
    call: IntrinsicCall  # the first row's; the types that are overloaded are only examples
    overloaded: bool
    in_llvm22: bool  # under this name and with these operands
    immediates: tuple[Immediate, ...]

    def missing(self, target: Target) -> Problem | None:
        """Why the target cannot have a call of it."""
        from hipfront.target import advice

        if any(advice.works(target, builtin) for builtin in self.builtins):
            return None
        builtin = self.builtins[0]
        notes = tuple(advice.advice(target, builtin))
        if target.has(builtin.features):
            return Problem(f"the back end cannot compile '{self.name}' for {target.cpu}", notes)
        return Problem(f"'{self.name}' needs target feature {builtin.features}", notes)

    def check_operand(self, position: int, value: int | None, target: Target | None = None) -> Problem | None:
        """What is wrong with an operand, whose value is None if it is not a constant integer."""
        immediate = next((one for one in self.immediates if one.position == position), None)
        if immediate is None:
            return None
        named = f" ({immediate.name!r})" if immediate.name else ""
        what = f"operand {position + 1}{named} of '{self.name}'"
        if value is None:
            return Problem(f"{what} must be a constant integer")
        operand = self.call.operands[position]
        unsigned = value % 2 ** int(operand.type[1:])  # IR does not say which is meant
        allowed = immediate.allowed
        if allowed and not contains(allowed, value) and not contains(allowed, unsigned):
            return Problem(f"{what} is {value}, but must be {ranges_in_words(allowed)}")
        assert operand.argument is not None
        features = tables.features_for_value(self.builtins[0], operand.argument, value)
        if target and not target.has(features):
            return Problem(f"{what} is {value}, which needs target feature {features}")
        return None


@cache
def find_intrinsic(name: str, operand_count: int | None = None) -> Intrinsic | None:
    """An intrinsic that some builtin calls. An overloaded one may have any type suffixes, or none.

    A few take other operands in LLVM 22 than in LLVM 23, and the count chooses between those.
    """
    folder = next((folder for prefix, folder in _FOLDERS.items() if name.startswith(prefix)), None)
    if folder is None:
        return None
    forms = [
        (base, builtin, call)
        for builtin in tables.rows_mentioning(folder, _STEM.split(name)[0])
        for call in dict.fromkeys([builtin.call, builtin.llvm22_call])
        if call and (base := _matching_base(name, builtin, call))
    ]
    if not forms:
        return None
    # As in LLVM, the longest name wins.
    base, first, call = max(
        forms,
        key=lambda form: (len(form[0]), len(form[2].operands) == operand_count, form[2].intrinsic == name),
    )
    same = [
        (row, its) for other, row, its in forms if other == base and len(its.operands) == len(call.operands)
    ]
    rows = tuple(dict.fromkeys([first, *[row for row, _ in same]]))
    return Intrinsic(
        name=name,
        builtins=rows,
        call=call,
        overloaded=base != call.intrinsic,
        in_llvm22=call == first.llvm22_call,
        immediates=tuple(
            filter(None, [_immediate(same, position) for position in range(len(call.operands))])
        ),
    )


def _matching_base(name: str, builtin: Builtin, call: IntrinsicCall) -> str:
    """The intrinsic's name without its overloaded types, if `name` is a form of it."""
    suffixes = int(builtin.fields.get("overloaded", 0)) if call.intrinsic == builtin.intrinsic else 0
    base = call.intrinsic.rsplit(".", suffixes)[0]
    is_matrix = builtin.lowering == "fragments"
    rest = without_variant(name).removeprefix(without_variant(base)) if is_matrix else name.removeprefix(base)
    return base if not rest or (suffixes and _TYPE_SUFFIXES.fullmatch(rest)) else ""


def _immediate(forms: list[tuple[Builtin, IntrinsicCall]], position: int) -> Immediate | None:
    """What every row agrees on. Where one passes a value of its own, any value may do."""
    parameters = []
    for builtin, call in forms:
        operand = call.operands[position]
        if operand.argument is None or not operand.type[1:].isdigit():
            return None
        parameters.append(builtin.parameters[operand.argument])
    if not all(parameter.immediate for parameter in parameters):
        return None
    ranges = [parameter.allowed for parameter in parameters]
    allowed = tuple(sorted({span for spans in ranges for span in spans})) if all(ranges) else ()
    return Immediate(position, parameters[0].name, allowed)
