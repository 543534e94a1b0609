"""Learning all the forms of one chip."""

import logging
import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Final, NamedTuple

from hipfront.isa import parser, restrictions
from hipfront.isa.encoder import encode
from hipfront.isa.errors import AssemblyError
from hipfront.isa.forms import Encoding, InstructionForm
from hipfront.isa.syntax import MachineInstruction, Register, RegisterFile
from hipfront.isa.table import InstructionSet
from scripts.learn.isa.modifiers import GroupSubject, candidates, name_of
from scripts.learn.isa.operands import OperandSubject, operand_of
from scripts.learn.isa.oracle import Oracle
from scripts.learn.isa.probing import Example, study
from scripts.learn.isa.seeds import Seed, seeds

_CALLS: Final = re.compile(r"\b(?!neg|lit)[a-z]\w*\(.*\)|UC_VERSION.*")
_MODIFIER: Final = re.compile(rf" ((?:\w+:\S+|{'|'.join(parser.FLAGS)})(?= |$))")
_ORDER: Final = list(Encoding)
_WITH_HALVES: Final = (Encoding.E32, Encoding.E64, Encoding.DPP, Encoding.E64_DPP)
_SCALAR_OR_MEMORY: Final = (Encoding.SCALAR, Encoding.SCALAR_MEMORY, Encoding.MEMORY)


class LearntForm(NamedTuple):
    form: InstructionForm
    example: Example
    is_native: bool  # whether LLVM takes it in the chip's default way of naming 16-bit operands


class ChipTable(InstructionSet):
    """A table that is still growing."""

    def __init__(self, chip: str, generation: int) -> None:
        super().__init__(chip, generation)
        self.learnt: dict[str, list[LearntForm]] = defaultdict(list)
        self.images: dict[str, list[InstructionForm]] = {}
        self.aliases: dict[str, str] = {}

    def forms(self, mnemonic: str) -> tuple[InstructionForm, ...]:
        return (*(each.form for each in self.learnt.get(mnemonic, ())), *self.images.get(mnemonic, ()))

    def add(self, learnt: LearntForm) -> None:
        forms = self.learnt[key_of(learnt.example)]
        forms.append(learnt)
        forms.sort(key=lambda each: (not each.is_native, _ORDER.index(each.form.encoding)))


@cache
def _split_suffix(mnemonic: str) -> tuple[str, str]:
    instruction = _parse(mnemonic)
    return instruction.mnemonic, instruction.suffix


def key_of(example: Example) -> str:
    return "::".join(_split_suffix(mnemonic)[0] for mnemonic in example.mnemonics)


def _parse(text: str) -> MachineInstruction:
    ((_, instruction),) = parser.parse(text)
    assert isinstance(instruction, MachineInstruction)
    return instruction


def _example(seed: Seed) -> Example:
    text = _CALLS.sub("1", seed.text)
    halves = [half.partition(" ") for half in _MODIFIER.sub("", text).split(" :: ")]
    operands = [tuple(listed.split(", ")) if listed else () for _, _, listed in halves]
    mnemonics = tuple(mnemonic for mnemonic, _, _ in halves)
    return Example(
        mnemonics,
        sum(operands, ()),
        len(operands[0]),
        tuple(_MODIFIER.findall(text)),
        seed.encoding,
        seed.size,
    )


def _assembled(oracle: Oracle, examples: Sequence[Example]) -> list[Example]:
    """Those that LLVM assembles in the format that they came from."""
    codes = oracle.assemble([example.text() for example in examples])
    return [
        example._replace(code=code)
        for example, code in zip(examples, codes, strict=True)
        if code and (len(code) == example.size or (len(code) > example.size and "0x1234" in example.text()))
    ]


def _without(example: Example, modifiers: Sequence[str]) -> Example:
    return example._replace(modifiers=tuple(each for each in example.modifiers if each not in modifiers))


def examples(oracle: Oracle, generation: int, wanted: Container[Encoding]) -> list[Example]:
    """With only the modifiers that they cannot do without."""
    printed = [_example(seed) for seed in seeds(oracle, generation, wanted)]
    # LLVM prints a few instructions with no suffix in either encoding.
    short = {each.mnemonics for each in printed if each.encoding is Encoding.E32}
    for index, each in enumerate(printed):
        if each.encoding is Encoding.E64 and each.mnemonics in short:
            printed[index] = each._replace(mnemonics=(f"{each.mnemonics[0]}_e64",))
    found = _assembled(oracle, printed)
    trials = oracle.assemble_groups(
        [[_without(each, [one]).text() for one in each.modifiers] for each in found]
    )
    plain: dict[str, Example] = {}
    for example, codes in zip(found, trials, strict=True):
        changes = zip(example.modifiers, map(example.change, codes), strict=True)
        optional = [
            modifier for modifier, change in changes if change and change[1] == example.code[example.size :]
        ]
        variants = [_without(example, optional)]
        if example.encoding is Encoding.SCALAR_MEMORY:  # an offset beside a register moves the register
            variants.append(_without(example, [each for each in optional if name_of(each) != "offset"]))
        plain.update((each.text(), each) for each in variants if each.text() not in plain)
    return _assembled(oracle, list(plain.values()))


def _groups(example: Example, buffer_formats: Sequence[str]) -> Iterator[GroupSubject]:
    listed = candidates(example, buffer_formats)
    order = [candidate.name for candidate in listed]
    for group, members in groupby(listed, lambda candidate: candidate.group):
        subject = GroupSubject(example, list(members), order)
        if subject.own or (example.encoding, group) != (Encoding.SCALAR_MEMORY, "offset"):
            yield subject


def _learn(
    oracle: Oracle, table: ChipTable, chosen: Sequence[Example], buffer_formats: Sequence[str]
) -> Iterator[tuple[Example, InstructionForm]]:
    operands = [
        [OperandSubject(each, index, table.generation) for index in range(len(each.operands))]
        for each in chosen
    ]
    groups = [list(_groups(example, buffer_formats)) for example in chosen]
    learnt_slots = iter(study(oracle, [subject for subjects in operands for subject in subjects]))
    learnt_groups = iter(study(oracle, [subject for subjects in groups for subject in subjects]))
    for example, subjects in zip(chosen, groups, strict=True):
        slots = [next(learnt_slots) for _ in example.operands]
        modifiers = {name: spelling for _ in subjects for name, spelling in next(learnt_groups).items()}
        bits = example.bits
        for slot in filter(None, slots):
            bits ^= slot.bits
        if all(slots):
            required = tuple(subject.members[0].group for subject in subjects if subject.own)
            suffix = _split_suffix(example.mnemonics[0])[1]
            known = tuple(slot.slot for slot in slots if slot)
            yield (
                example,
                InstructionForm(bits, example.size, example.encoding, suffix, known, modifiers, required),
            )


def _with_more_scalars(example: Example, form: InstructionForm) -> list[Example]:
    """The example with one more of its sources in a new SGPR each time."""
    steps = [example]
    for index, slot in enumerate(form.slots):
        own = operand_of(example.operands[index]).value
        for bank in slot.banks:
            if (
                bank.file is RegisterFile.SGPR
                and (slot.constants or index > 1)
                and own != Register(bank.file, 40)
            ):
                steps.append(
                    steps[-1].with_operand(index, str(Register(bank.file, 40 + 4 * index, bank.width)))
                )
    return steps


def _with_scalar_limits(
    oracle: Oracle, learnt: Sequence[tuple[Example, InstructionForm]]
) -> Iterator[tuple[Example, InstructionForm]]:
    trials = [
        [] if form.encoding in _SCALAR_OR_MEMORY else _with_more_scalars(example, form)
        for example, form in learnt
    ]
    answers = oracle.assemble_groups([[step.text() for step in steps] for steps in trials])
    for (example, form), steps, codes in zip(learnt, trials, answers, strict=True):
        counts = [
            len(restrictions.scalar_sources(key_of(step), form, list(map(operand_of, step.operands))))
            + (len(step.code) > step.size)
            for step, code in zip(steps, codes, strict=True)
            if code
        ]
        # If every source can be in an SGPR of its own, there is nothing to check.
        yield example, form._replace(scalar_sources=None if all(codes) else max(counts))


def _is_covered(example: Example, table: ChipTable, wave_size: int) -> bool:
    if not table.forms(key_of(example)):
        return False
    try:
        return encode(_parse(example.text()), table, wave_size).code == example.code
    except AssemblyError:
        return False


def cover(
    oracle: Oracle, table: ChipTable, wave_size: int, is_native: bool, buffer_formats: Sequence[str]
) -> list[LearntForm]:
    """Adds forms until every example assembles. A round takes one example of each mnemonic and format."""
    waiting: dict[tuple[str, Encoding], list[Example]] = defaultdict(list)
    everything = examples(oracle, table.generation, _ORDER if is_native else _WITH_HALVES)
    for example in reversed(everything):
        waiting[key_of(example), example.encoding].append(example)
    added: list[LearntForm] = []
    tried: list[Example] = []
    while True:
        chosen = []
        for queue in waiting.values():
            while queue and _is_covered(queue[-1], table, wave_size):
                queue.pop()
            chosen += [queue.pop()] if queue else []
        if not chosen:
            break
        tried += chosen
        for example, form in _with_scalar_limits(oracle, list(_learn(oracle, table, chosen, buffer_formats))):
            added.append(LearntForm(form._replace(wave_size=wave_size), example, is_native))
            table.add(added[-1])
    for example in tried:
        if not _is_covered(example, table, wave_size):
            logging.warning("%s %s: cannot assemble %s", table.chip, oracle.features, example.text())
    return added


def _free_of_wave_size(oracle: Oracle, table: ChipTable, learnt: Sequence[LearntForm]) -> None:
    """Marks the forms that are the same for the oracle's size of wave."""
    codes = oracle.assemble([each.example.text() for each in learnt])
    for each, code in zip(learnt, codes, strict=True):
        if code == each.example.code:
            forms = table.learnt[key_of(each.example)]
            forms[forms.index(each)] = each._replace(form=each.form._replace(wave_size=0))


def learn_forms(oracle: Oracle, table: ChipTable, buffer_formats: Sequence[str]) -> None:
    """From gfx11 on, a 16-bit operand is `v1` or `v1.l`. LLVM takes one or the other, and we take both."""
    namings = (
        [""] if table.generation < 11 else ["", "-real-true16" if table.generation == 11 else "+real-true16"]
    )
    waves = table.wave_sizes
    for naming in namings:
        oracles = [oracle._replace(features=f"+wavefrontsize{wave},{naming}") for wave in waves]
        learnt = cover(oracles[0], table, waves[0], not naming, buffer_formats)
        if len(waves) > 1:
            _free_of_wave_size(oracles[1], table, learnt)
            cover(oracles[1], table, waves[1], not naming, buffer_formats)
