"""Learns hipfront/target/system_macros.txt: which macros each system header defines.

Only facts are taken: a macro's name, and its value if that is a constant.
"""

import re
import subprocess
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

from hipfront.source.files import OWN_HEADERS
from hipfront.target.system_macros import IMPLICIT_HEADER, STANDARDS
from scripts.learn.clang import Clang, in_parallel

HEADING = """\
# The macros of system headers, for Clang {version} with glibc {glibc}, libstdc++ {gcc} and HIP {hip}.
# Written by scripts/learn; docs/builtin-tables.md describes the format."""

# A macro that one of these changes cannot be written down as a constant.
VARIATIONS = (
    ("-O2",),
    ("-ffast-math",),
    ("-fno-exceptions", "-fno-rtti"),
    ("-DNDEBUG",),
    ("-std=c++17",),
    ("--offload-arch=gfx90a",),
    ("--offload-arch=gfx1100",),
    ("--offload-arch=gfx1201",),
)
_LINE = re.compile(r'^(?:# \d+ "(.*)".*|#define (\w+)(\(.*?\))? ?(.*))$', re.MULTILINE)
_LITERAL = re.compile(r""""(?:\\.|[^"\\])*"|L?'(?:\\.|[^'\\])*'|\b\d[\w.]*""")
_CONSTANT_WORD = re.compile(
    r"char|short|int|long|(un)?signed|float|double|__null|__builtin_(inf|nan|huge_val)\w*"
)


class Definition(NamedTuple):
    parameters: str
    body: str
    file: str


class Fact(NamedTuple):
    name: str
    value: str | None  # None if it is no constant
    yields: bool  # the header keeps a definition that is already there
    is_hip: bool
    is_uncertain: bool = False  # flags decide whether it is defined


class FlagDependent(NamedTuple):
    varying: set[str]  # the macros whose definition changes with flags
    uncertain: dict[str, str]  # those that only some flags define, each with the file that does


class Headers:
    def __init__(self, clang: Clang, rocm: Path) -> None:
        self.clang = clang
        self.rocm = rocm
        self._yields: dict[tuple[str, str], bool] = {}

    def preprocess(self, source: str, *flags: str) -> tuple[bool, str]:
        chip = [] if any(flag.startswith("--offload-arch") for flag in flags) else ["--offload-arch=gfx942"]
        driver = ["-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpulib", "-O0", "-w"]
        answer = self.clang.run([*driver, f"--rocm-path={self.rocm}", *chip, *flags, "-E", "-"], source)
        return answer.ok, answer.output

    def definitions(self, names: Sequence[str], *flags: str) -> dict[str, Definition] | None:
        """What is defined after including the headers, or None if they cannot be included."""
        if not any(name == IMPLICIT_HEADER or name.startswith("hip/") for name in names):
            flags = (*flags, "-nogpuinc")
        ok, output = self.preprocess(_includes(names), "-dD", *flags)
        if not ok:
            return None
        # -dD says where each macro was defined, but only -dM sees the effect of `#pragma pop_macro`.
        files: dict[str, str] = {}
        file = ""
        for entered, name, _, _ in _LINE.findall(output):
            file = entered or file
            files[name] = file
        final = _LINE.findall(self.preprocess(_includes(names), "-dM", *flags)[1])
        return {name: Definition(parameters, body, files[name]) for _, name, parameters, body in final}

    def yields(self, header: str, name: str, file: str) -> bool:
        """Whether `file` keeps an earlier definition. Where its text leaves that open, Clang is asked."""
        tested, undefined = _mentions(file)
        if name not in tested or name not in undefined:
            return name in tested
        if (name, file) not in self._yields:
            after = (self.definitions([header], f"-D{name}=0") or {}).get(name)
            self._yields[name, file] = after is not None and _is_predefined(after)
        return self._yields[name, file]

    def values(self, names: Sequence[str], defined: dict[str, Definition], *flags: str) -> dict[str, str]:
        """The macros that expand to constants. Clang's own macros, which follow the target, stay by name."""
        own = {name for name, its in defined.items() if _is_predefined(its) and not its.parameters}
        lines = [f"#undef {name}" for name in sorted(own)]
        lines += [f'@"{name}" {name}' for name, its in defined.items() if _may_be_constant(its)]
        output = self.preprocess(_includes(names) + "\n".join(lines), "-P", *flags)[1]
        return {
            name: value
            for name, value in re.findall(r'^@"(\w+)" ?(.*)$', output, re.MULTILINE)
            if not any(" " in literal for literal in _LITERAL.findall(value))  # prose is no fact
            and not re.search("[{};#@]", rest := _LITERAL.sub("", value))
            and all(
                word in own or _CONSTANT_WORD.fullmatch(word) for word in re.findall(r"[A-Za-z_]\w*", rest)
            )
        }


def _includes(names: Sequence[str]) -> str:
    return "".join(f"#include <{name}>\n" for name in names if name != IMPLICIT_HEADER)


def _is_predefined(definition: Definition) -> bool:
    return definition.file.startswith("<")


def _may_be_constant(definition: Definition) -> bool:
    is_balanced = definition.body.count("(") == definition.body.count(")")
    return not definition.parameters and not _is_predefined(definition) and is_balanced


@cache
def _mentions(path: str) -> tuple[frozenset[str], frozenset[str]]:
    """The names that a file tests for being undefined, and those that it undefines."""
    text = Path(path).read_text(errors="replace")
    tests = re.findall(r"#\s*(?:ifndef\s+|if\s*!\s*defined\s*\(?\s*)(\w+)", text)
    return frozenset(tests), frozenset(re.findall(r"#\s*undef\s+(\w+)", text))


def accepted_headers() -> list[str]:
    """The names of system headers that hipfront takes, apart from CUDA's."""
    root = Path(OWN_HEADERS)
    files = [path.relative_to(root).as_posix() for path in (*root.iterdir(), *(root / "hip").iterdir())]
    modelled = [name for name in files if (root / name).is_file() and not name.startswith("opaque")]
    return sorted({*modelled, *(root / "opaque.txt").read_text().split()})


def _facts(
    headers: Headers, standard: int, names: list[str], by_flags: FlagDependent
) -> Iterator[tuple[str, set[Fact]]]:
    flag, rocm = f"-std=gnu++{standard}", str(headers.rocm)
    dumps = dict(zip(names, in_parallel(lambda name: headers.definitions([name], flag), names), strict=True))
    usable = {name: dump for name, dump in dumps.items() if dump is not None}
    together = {name: its for dump in usable.values() for name, its in dump.items()}
    values = headers.values(list(usable), together, flag)
    for header, dump in usable.items():
        # Where headers disagree on a macro, each is asked for its own value.
        differs = any(its[:2] != together[name][:2] for name, its in dump.items())
        known = values | headers.values([header], dump, flag) if differs else values
        facts = {
            Fact(
                name,
                None if name in by_flags.varying or its.parameters else known.get(name),
                headers.yields(header, name, its.file),
                its.file.startswith(rocm),
            )
            for name, its in dump.items()
            if not _is_predefined(its) and name not in by_flags.uncertain
        }
        files = {its.file for its in dump.values()}
        for name, file in by_flags.uncertain.items():
            if file in files:
                facts.add(Fact(name, None, False, file.startswith(rocm), is_uncertain=True))
        yield header, facts


def _flag_dependent(headers: Headers, names: list[str]) -> FlagDependent:
    usable = [name for name in names if headers.definitions([name], "-std=gnu++17") is not None]
    dumps = []
    files: dict[str, str] = {}
    for flags in ((), *VARIATIONS):
        dump = headers.definitions(usable, *flags)
        assert dump is not None, f"the headers cannot be included together with {flags}"
        dumps.append({name: its[:2] for name, its in dump.items()})
        files |= {name: its.file for name, its in dump.items() if not _is_predefined(its)}
    varying = {name for name in files if len({dump.get(name) for dump in dumps}) > 1}
    return FlagDependent(
        varying, {name: files[name] for name in varying if any(name not in d for d in dumps)}
    )


def _spell_numbers(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _spell_group(number: int, facts: list[Fact]) -> str:
    heading = f"[{number}{' amdgcn' if facts[0].is_hip else ''}]"
    lists = {
        "unmodelled:": [fact.name for fact in facts if fact.value is None and not fact.is_uncertain],
        "uncertain:": [fact.name for fact in facts if fact.is_uncertain],
        "yielding:": [fact.name for fact in facts if fact.yields],
    }
    lines = [" ".join([label, *names]) for label, names in lists.items()]
    lines += [f"{fact.name} {fact.value}".rstrip() for fact in facts if fact.value is not None]
    return "\n".join([heading, *lines])


def learn_system_macros(clang: Clang, rocm: Path) -> str:
    headers = Headers(clang, rocm)
    names = [IMPLICIT_HEADER, *accepted_headers()]
    by_flags = _flag_dependent(headers, names)
    holders: dict[Fact, set[tuple[str, int]]] = {}
    places: set[tuple[str, int]] = set()
    for standard in STANDARDS:
        for header, facts in _facts(headers, standard, names, by_flags):
            places.add((header, standard))
            for fact in facts:
                holders.setdefault(fact, set()).add((header, standard))

    # Macros that the same headers define form a group. This order makes each header's groups a few runs.
    groups: dict[tuple[bool, frozenset[tuple[str, int]]], list[Fact]] = {}
    for fact in sorted(holders, key=repr):
        groups.setdefault((fact.is_hip, frozenset(holders[fact])), []).append(fact)
    order = [(name, standard) for standard, name in product(reversed(STANDARDS), names)]
    keys = sorted(groups, key=lambda key: ([place not in key[1] for place in order], key[0]))
    rows = []
    for name in names:
        by_groups: dict[str, list[str]] = {}
        for standard in (standard for standard in STANDARDS if (name, standard) in places):
            numbers = [number for number, key in enumerate(keys) if (name, standard) in key[1]]
            by_groups.setdefault(_spell_numbers(numbers), []).append(str(standard))
        rows += [f"{name} {','.join(its)}: {numbers}".rstrip() for numbers, its in by_groups.items()]

    value = {fact.name: fact.value for fact in holders}
    heading = HEADING.format(
        version=clang.version,
        glibc=f"{value['__GLIBC__']}.{value['__GLIBC_MINOR__']}",
        gcc=value["_GLIBCXX_RELEASE"],
        hip=f"{value['HIP_VERSION_MAJOR']}.{value['HIP_VERSION_MINOR']}",
    )
    blocks = [heading, "\n".join(rows)]
    return "\n\n".join([*blocks, *(_spell_group(n, groups[key]) for n, key in enumerate(keys))]) + "\n"


def learn_system_headers(clang: Clang, rocm: Path) -> str:
    """Every header of the C and C++ libraries, Linux, Clang and HIP. The C library's come from dpkg."""
    driver = ["-x", "hip", "--cuda-device-only", "-nogpulib", "--offload-arch=gfx942", f"--rocm-path={rocm}"]
    messages = clang.run([*driver, "-E", "-v", "-"]).messages
    listed = messages.partition("<...> search starts here:")[2].partition("End of search list")[0]
    folders = [Path(folder).resolve() for folder in listed.split()]
    packages = subprocess.check_output(["dpkg", "-L", "libc6-dev", "linux-libc-dev"], text=True)
    files = {Path(line) for line in packages.splitlines()}
    for folder in folders:
        if "c++" in folder.parts or "clang" in folder.parts or folder.is_relative_to(rocm.resolve()):
            files.update(folder.rglob("*"))
    names = set()
    for file in (file for file in files if file.is_file()):
        relative = [file.relative_to(folder).as_posix() for folder in folders if file.is_relative_to(folder)]
        names.update(sorted(relative, key=len)[:1])
    return textwrap.fill(" ".join(sorted(names)), 110, break_on_hyphens=False, break_long_words=False) + "\n"
