"""Small kernels that each call one builtin, and a way to find those that Clang refuses."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from hipfront.target.chips import WAVE_FEATURES
from hipfront.target.features import alternatives
from hipfront.target.rows import Builtin
from hipfront.target.signature import Parameter, TypeSpec
from scripts.learn.clang import Answer, Clang, errors_by_line, in_parallel

# One line, so that probe N is on line N + 1. One linkage block, because Clang generates no code for
# the top-level declarations that follow an error, and so would miss their errors.
PRELUDE = (
    "template <class T, int N> using ext = T __attribute__((ext_vector_type(N))); "
    'template <class T, int N> using at = T __attribute__((address_space(N))); extern "C" {'
)
STRING = TypeSpec("char", pointer=True, const=True)
INTEGER_BITS = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64}


class Probe(NamedTuple):
    builtin: Builtin
    constants: Mapping[int, int]  # by argument; the others are variables

    def source(self, number: int) -> str:
        variables, arguments = ["at<void, 1> *out"], []
        for index, parameter in enumerate(self.builtin.parameters):
            if index not in self.constants:
                variables.append(f"{_spell_type(parameter.type)} a{index}")
                arguments.append(f"a{index}")
            else:
                arguments.append('"agent"' if parameter.type == STRING else str(self.constants[index]))
        body = f"{self.builtin.name}({', '.join(arguments)});"
        if self.builtin.result.ir != "void":
            body = f"auto result = {body} *(at<decltype(result), 1> *)out = result;"
        return f"__attribute__((global)) void probe{number}({', '.join(variables)}) {{ {body} }}"

    def with_constant(self, index: int, value: int) -> "Probe":
        return Probe(self.builtin, {**self.constants, index: value})


Compiler = Callable[[str], Answer]


def can_probe(builtin: Builtin) -> bool:
    """A feature predicate cannot be stored, and takes the name of a chip or of another builtin."""
    return builtin.result.scalar != "__amdgpu_feature_predicate_t" and builtin.lowering != "unimplemented"


def example_probe(builtin: Builtin) -> Probe:
    parameters = enumerate(builtin.parameters)
    return Probe(
        builtin, {index: _example(parameter) for index, parameter in parameters if parameter.immediate}
    )


def _example(parameter: Parameter) -> int:
    """Where values are restricted, 0 tends to mean "nothing", and the optimiser would drop the call."""
    return next((max(low, 1) for low, high in parameter.allowed if high > 0), 0)


def _spell_type(spec: TypeSpec) -> str:
    text = f"ext<{spec.scalar}, {spec.lanes}>" if spec.lanes else spec.scalar
    text = f"at<{text}, {spec.address_space}>" if spec.address_space else text
    return (
        ("const " if spec.const else "") + ("volatile " if spec.volatile else "") + text + " *" * spec.pointer
    )


def source_of(probes: Sequence[Probe]) -> str:
    return "\n".join([PRELUDE, *(probe.source(number) for number, probe in enumerate(probes)), "}"])


def needed_features(builtins: Sequence[Builtin]) -> set[str]:
    """Every feature that any of these rows names."""
    expressions = [row.spelled_features for row in builtins] + [row.gated[2] for row in builtins if row.gated]
    return {name for text in expressions for option in alternatives(text) for name in option}


def flags_for(probes: Sequence[Probe], wave_size: int) -> list[str]:
    """Flags that let all these probes compile with no chip."""
    names = needed_features([probe.builtin for probe in probes])
    if any(probe.builtin.folder == "amdgcn" for probe in probes):
        names = names - set(WAVE_FEATURES.values()) | {WAVE_FEATURES[wave_size]}
    return ["+" + name for name in sorted(names)]


def batches(probes: Sequence[Probe], size: int) -> list[tuple[int, list[int]]]:
    """A wave size and the numbers of some probes that can share a compile."""
    found = []
    for wave_size in WAVE_FEATURES:
        numbers = [n for n, probe in enumerate(probes) if (probe.builtin.wave_size or 32) == wave_size]
        found += [(wave_size, numbers[start : start + size]) for start in range(0, len(numbers), size)]
    return found


def refused_anywhere(clang: Clang, probes: Sequence[Probe], *arguments: str, size: int = 2000) -> set[int]:
    """The numbers of the probes that fail even with every feature that they need."""

    def run(batch: tuple[int, list[int]]) -> list[int]:
        wave_size, numbers = batch
        chosen = [probes[number] for number in numbers]
        flags = flags_for(chosen, wave_size)
        failures = refused(lambda source: clang.cc1(source, *arguments, flags=flags), chosen)
        return [numbers[position] for position in failures]

    return {number for numbers in in_parallel(run, batches(probes, size)) for number in numbers}


def refused(compiler: Compiler, probes: Sequence[Probe]) -> dict[int, str]:
    """Why each failing probe fails, by its number."""
    failures: dict[int, str] = {}
    pending = [list(range(len(probes)))] if probes else []
    while pending:
        numbers = pending.pop()
        answer = compiler(source_of([probes[number] for number in numbers]))
        if answer.ok:
            continue
        blamed = _blame(answer) if len(numbers) > 1 else _blame(answer) or {0: _headline(answer)}
        failures.update({numbers[position]: message for position, message in blamed.items()})
        rest = [number for position, number in enumerate(numbers) if position not in blamed]
        # A crash reports one probe at most, so halve the rest: failures tend to be neighbours.
        pending += filter(None, (rest[: len(rest) // 2], rest[len(rest) // 2 :]))
    return failures


def _blame(answer: Answer) -> dict[int, str]:
    crashed = re.findall(r"(?:on|in) function '?@?probe(\d+)", answer.messages)
    located = {line - 1: message for line, message in errors_by_line(answer).items()}
    return {int(number): _headline(answer) for number in crashed} | located


def _headline(answer: Answer) -> str:
    return answer.messages.partition("\n")[0]
