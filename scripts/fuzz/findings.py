"""The faults of one run, by kind."""

import re
import shlex
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from scripts.fuzz.faults import Fault


class Findings:
    """`folder` gets the shortest input of each kind, with its flags, and the evidence beside it."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.totals: Counter[str] = Counter()
        self.kinds: Counter[str] = Counter()
        self.shortest: dict[str, int] = {}

    def add(self, fault: Fault, number: int, source: str, flags: Sequence[str]) -> None:
        self.kinds[fault.kind] += 1
        if fault.kind not in self.shortest:
            print(f"input {number}: {fault.kind}", flush=True)
        elif len(source) >= self.shortest[fault.kind]:
            return
        self.shortest[fault.kind] = len(source)
        self.save(fault, source, flags)

    def save(self, fault: Fault, source: str, flags: Sequence[str]) -> None:
        if self.folder:
            self.folder.mkdir(parents=True, exist_ok=True)
            stem = self.folder / re.sub(r"[^a-zA-Z0-9+]+", "-", fault.kind)
            text = f"// FLAGS: {shlex.join(flags)}\n{source}"
            stem.with_suffix(".hip").write_text(text, encoding="utf-8", errors="surrogateescape")
            stem.with_suffix(".txt").write_text(fault.detail, encoding="utf-8", errors="replace")

    def summary(self) -> str:
        totals = ", ".join(f"{count:,} {what}" for what, count in self.totals.items())
        kinds = [f"{count:6} {kind}" for kind, count in self.kinds.most_common()]
        return "\n".join(
            [*kinds, f"{totals}; {self.kinds.total():,} faults; {time.process_time():.0f} s of CPU"]
        )
