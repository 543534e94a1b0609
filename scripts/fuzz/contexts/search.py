"""Runs the programs. Each must give Clang's kernels, arguments and IR, or be refused at a place."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Final

from scripts.fuzz.contexts.programs import generate
from scripts.fuzz.faults import Attempt, Fault, attempt, general
from scripts.fuzz.findings import Findings
from scripts.fuzz.oracle import FIRST_ERROR, Oracle
from scripts.fuzz.reduction import reduce
from scripts.learn.clang import Answer

LOCATED: Final = re.compile(r"^\S+:\d+:\d+: (?:fatal )?error: (.*)", re.M)


def ask_clang(source: str, flags: Sequence[str], oracle: Oracle) -> Answer:
    return oracle.compile(source, [*flags, *(oracle.host_library_flags if "#include" in source else [])])


def judge(ours: Attempt, answer: Answer, flags: Sequence[str], oracle: Oracle) -> Fault | None:
    if ours.ir:
        return oracle.compare(answer.output, ours.ir, flags) if answer.ok else None
    if ours.fault or LOCATED.search(ours.refusal):
        return ours.fault
    return Fault("an error without a place", ours.refusal)


def refusal_of(ours: Attempt) -> Fault | None:
    error = LOCATED.search(ours.refusal)
    return Fault(f"refused: {general(error[1])}", ours.refusal) if error else None


def keep_reduced(findings: Findings, kind: str, number: int, oracle: Oracle) -> None:
    source, flags = generate(Random(number))
    faults = {}

    def still_fails(text: str) -> bool:
        # hipfront goes first, since it is the cheaper and rejects most of the broken programs.
        ours = attempt(text, flags)
        fault = ours.fault or refusal_of(ours)
        if (fault and fault.kind != kind) or (not fault and kind.startswith("refused")):
            return False
        answer = ask_clang(text, flags, oracle)
        fault = (fault or judge(ours, answer, flags, oracle)) if answer.ok else None
        if fault and fault.kind == kind:
            faults[text] = fault
        return text in faults

    if still_fails(source):
        shortest = reduce(source, still_fails)
        findings.save(faults[shortest], shortest, flags)


def search(numbers: Iterable[int], findings: Findings, oracle: Oracle, keep_refusals: bool) -> None:
    notes: Counter[str] = Counter()
    shortest: dict[str, tuple[int, int]] = {}  # the length and the number of a program of each kind
    for number in numbers:
        source, flags = generate(Random(number))
        ours, answer = attempt(source, flags), ask_clang(source, flags, oracle)
        fault, refusal = judge(ours, answer, flags, oracle), refusal_of(ours)
        findings.totals["programs"] += 1
        if fault:
            findings.add(fault, number, source, flags)
        elif not answer.ok:
            error = FIRST_ERROR.search(answer.messages)
            notes[f"Clang rejects: {general(error[3])}" if error else "Clang fails"] += 1
            findings.totals["that Clang rejects"] += 1
            continue
        elif refusal:
            notes[refusal.kind] += 1
            findings.totals["refused"] += 1
        else:
            findings.totals["the same as Clang's"] += 1
        if kept := fault or (refusal if keep_refusals else None):
            shortest[kept.kind] = min(shortest.get(kept.kind, (len(source), number)), (len(source), number))
    for note, count in notes.most_common():
        print(f"{count:6} {note}", flush=True)
    if findings.folder:
        for kind, (_, number) in shortest.items():
            keep_reduced(findings, kind, number, oracle)
