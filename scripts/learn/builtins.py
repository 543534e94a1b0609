"""Learns one vendor's folder of builtins/, keeping what was written by hand in the rows that are there."""

import logging
from collections.abc import Mapping, Sequence

from hipfront.target.calls import plain_call
from hipfront.target.rows import Builtin, spell_row
from hipfront.target.signature import Parameter
from scripts.learn.clang import Clang
from scripts.learn.families import FAMILIES, family_of
from scripts.learn.fragments import learn_fragment_calls
from scripts.learn.immediates import Slot, allowed_values, checked_constants, valid_calls, with_parameters
from scripts.learn.llvm22 import llvm22_field
from scripts.learn.lowerings import Lowered, learn_calls, unchecked_constants
from scripts.learn.probes import Probe, can_probe
from scripts.learn.selection import learn_unselectable
from scripts.learn.signatures import declared_builtins, deprecated_builtins, required_features, with_fields

KEPT_FIELDS = (
    "gated",
    "matrix",
    "check",
    "lowering",
    "llvm22",
    "unselectable",
    "when",
    "divergent",
    "instead",
)


def learn_builtins(clang: Clang, old: Mapping[str, Builtin], back_end: bool) -> dict[str, str]:
    """The text of each family's file."""
    declared = [_keep_written_parts(row, old.get(row.name)) for row in declared_builtins(clang)]
    rows = [row for row in declared if can_probe(row)]
    steps = [_add_features, _add_immediates, _add_calls, *[_add_unselectable] * back_end]
    for step in steps:
        logging.info("%d builtins: %s", len(rows), step.__name__.removeprefix("_add_"))
        rows = step(clang, rows)
    rows += [row for row in declared if not can_probe(row)]
    rows.sort(key=lambda row: row.name)
    blocks = {family: [f"# {title}"] for family, title, _ in FAMILIES[clang.vendor.name]}
    for row in rows:
        blocks[family_of(row.name, clang.vendor.name)].append(spell_row(row))
    return {family: "\n\n".join(texts) + "\n" for family, texts in blocks.items()}


def _keep_written_parts(new: Builtin, old: Builtin | None) -> Builtin:
    if old is None:
        return new
    # Clang declares a builtin with an optional argument as variadic.
    optional = tuple(parameter for parameter in old.parameters if parameter.default is not None)
    if optional and new.variadic:
        new = new._replace(parameters=new.parameters + optional, variadic=False)
    parameters = list(new.parameters)
    if len(parameters) == len(old.parameters):
        pairs = zip(parameters, old.parameters, strict=True)
        parameters = [_keep_parameter(mine, theirs, bool(old.lowering)) for mine, theirs in pairs]
    else:
        logging.warning("%s: its parameters have changed, so their names are dropped", new.name)
    return with_fields(new, {key: old.fields.get(key, "") for key in KEPT_FIELDS}, parameters)


def _keep_parameter(new: Parameter, old: Parameter, has_lowering: bool) -> Parameter:
    """Clang's code for a named lowering may rely on a constant, or on its range, without checking."""
    if has_lowering:
        return new._replace(name=old.name, immediate=old.immediate, allowed=old.allowed)
    return new._replace(name=old.name, allowed=())


def _add_features(clang: Clang, rows: Sequence[Builtin]) -> list[Builtin]:
    needs = required_features(clang, rows)
    deprecated = deprecated_builtins(clang, rows)
    return [
        with_fields(
            row,
            {
                "needs": needs.get(row.name, ""),
                "traits": " ".join(
                    sorted(row.traits | ({"deprecated"} if row.name in deprecated else set()))
                ),
            },
        )
        for row in rows
    ]


def _add_immediates(clang: Clang, rows: Sequence[Builtin]) -> list[Builtin]:
    calls = valid_calls(clang, rows)

    def mark(rows: Sequence[Builtin], slots: set[Slot]) -> list[Builtin]:
        return [
            with_parameters(row, lambda slot, old: old._replace(immediate=old.immediate or slot in slots))
            for row in rows
        ]

    def probes(rows: Sequence[Builtin]) -> list[Probe]:
        """The valid calls, with variables for all but the known immediates."""
        return [
            Probe(
                row,
                {n: value for n, value in calls[row.name].constants.items() if row.parameters[n].immediate},
            )
            for row in rows
        ]

    rows = mark(rows, checked_constants(clang, calls.values()))
    rows = mark(rows, unchecked_constants(clang, probes(rows)))
    allowed = allowed_values(clang, probes(rows))
    return [
        with_parameters(row, lambda slot, old: old._replace(allowed=allowed.get(slot, ()))) for row in rows
    ]


def _add_calls(clang: Clang, rows: Sequence[Builtin]) -> list[Builtin]:
    lowered = learn_calls(clang, [row for row in rows if row.lowering != "fragments"])
    lowered |= learn_fragment_calls(clang, [row for row in rows if row.lowering == "fragments"])
    rows = [_with_call(row, lowered.get(row.name)) for row in rows]
    return [
        with_fields(row, {"llvm22": llvm22_field(row), "overloaded": _overloaded(clang, row)}) for row in rows
    ]


def _overloaded(clang: Clang, row: Builtin) -> str:
    """How many suffixes of the intrinsic's name are types."""
    name = row.intrinsic
    counts = (n for n in range(name.count(".")) if name.rsplit(".", n)[0] in clang.intrinsic_names)
    return str(next(counts, 0) or "")


def _with_call(row: Builtin, lowered: Lowered | None) -> Builtin:
    if not row.lowering and not (lowered and lowered.complete):
        logging.warning("%s is more than one intrinsic call: give its row a lowering", row.name)
    if lowered is None:
        return row
    call = lowered.call
    plain = call == plain_call(call.intrinsic, row.result, row.parameters)
    return with_fields(row, {"call": call.intrinsic if plain else str(call), "returns": lowered.attributes})


def _add_unselectable(clang: Clang, rows: Sequence[Builtin]) -> list[Builtin]:
    spans = learn_unselectable(clang, rows)
    return [with_fields(row, {"unselectable": spans[row.name]}) for row in rows]
