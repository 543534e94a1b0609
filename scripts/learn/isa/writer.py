"""The text of a table. Parts that repeat, such as operands, are numbered and stored once."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Final

from hipfront.isa.forms import InstructionForm
from hipfront.isa.table import OPCODE_SHIFT
from scripts.learn.isa.forms import ChipTable

HEADING: Final = "# Written by scripts/learn/isa; see docs/assembler.md.\n"
_OPCODE_BYTES: Final = 0xFFFFFF


class _Parts:
    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def add(self, part: object) -> int:
        return self.numbers.setdefault(json.dumps(part, separators=(",", ":")), len(self.numbers))

    def form(self, form: InstructionForm) -> str:
        slots = [self.add((slot.banks, self.add(slot.specials), *slot[2:])) for slot in form.slots]
        groups = [
            self.add(dict(members))
            for _, members in groupby(form.modifiers.items(), lambda item: item[1].group)
        ]
        opcode = form.bits >> OPCODE_SHIFT & _OPCODE_BYTES
        shape = (
            form.bits ^ opcode << OPCODE_SHIFT,
            form.size,
            form.encoding,
            form.suffix,
            slots,
            groups,
            *form[6:],
        )
        return f"{self.add(shape)}:{opcode:x}"


def table_text(columns: Sequence[ChipTable]) -> str:
    parts = _Parts()
    rows: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for column, table in enumerate(columns):
        entries = {"(names)": str(parts.add(table.names)), "(counters)": str(parts.add(table.counters))}
        entries |= {name: f">{target}" for name, target in table.aliases.items()}
        entries |= {
            name: ",".join(map(parts.form, table.forms(name)))
            for name in sorted([*table.learnt, *table.images])
        }
        for name, entry in entries.items():
            rows[name][entry] |= 1 << column
    lines = [
        " ".join([name, *(f"{mask:x}={entry}" for entry, mask in rows[name].items())])
        for name in sorted(rows)
    ]
    lines += [f"{number} {part}" for part, number in parts.numbers.items()]
    return HEADING + "\n".join(lines) + "\n"
