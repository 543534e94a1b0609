"""Learns hipfront/target/queries.txt: what `__has_feature`, `__has_attribute` and their kin answer."""

import re
import textwrap
from collections.abc import Iterable
from itertools import product

from hipfront.target.builtins import builtin_names
from hipfront.target.vendors import VENDORS, Vendor
from scripts.learn.clang import Clang
from scripts.learn.macros import ANY_CHIP, STANDARDS

HEADING = """\
# The operands for which Clang {version} answers other than 0. Written by scripts/learn.
# A heading names the query, then the vendors and the standards for which its operands hold."""

# Clang compares short names as numbers, so its binary does not hold them all as strings.
_FEATURES = """
attribute_noescape_nonpointer generalized_swift_name
"""
_NAME_QUERIES = (
    "__has_feature",
    "__has_extension",
    "__has_attribute",
    "__has_builtin",
    "__has_constexpr_builtin",
)
_SCOPES = ("", "gnu::", "clang::", "msvc::", "gsl::", "omp::")


def _endings(words: Iterable[str], separator: str) -> set[str]:
    """The linker stores a string that ends another only once."""
    return {
        word[match.end() :] for word in words for match in re.finditer(f"^|(?={separator})|{separator}", word)
    }


def _ask(clang: Clang, vendor: Vendor, standard: int, query: str, operands: list[str]) -> list[str]:
    """Each operand whose answer is not 0, as `operand` or `operand=answer`."""
    spelt = [f'"-W{operand}"' if query == "__has_warning" else operand for operand in operands]
    source = "".join(f"@{number} {query}({operand})\n" for number, operand in enumerate(spelt))
    flags = ("-E", "-P", "-w", f"-std=gnu++{standard:02}")
    output = Clang(clang.path, vendor=vendor).cc1(source, *flags, cpu=ANY_CHIP[vendor]).output
    found = re.findall(r"^@(\d+) ([1-9]\d*)L?$", output, re.MULTILINE)
    return [operands[int(number)] + ("" if answer == "1" else f"={answer}") for number, answer in found]


def learn_queries(clang: Clang) -> str:
    words = _endings(clang.strings("libclang-cpp", r"[A-Za-z_]\w{1,70}"), "_") | set(_FEATURES.split())
    predefined = set(re.findall(r"#define (\w+)", clang.cc1("", "-E", "-dM").checked()))
    names = sorted(
        word
        for word in words - predefined
        if word.isidentifier()
        and not re.fullmatch(
            r"__\w+__|__has_(?!nothrow|trivial|virtual|unique)\w+|_Pragma|__is_target\w+", word
        )
    )
    candidates = dict.fromkeys(_NAME_QUERIES, names)
    # The tables answer for the builtins that hipfront has, since those depend on the chip.
    candidates["__has_builtin"] = sorted(set(names) - set(builtin_names()))
    candidates["__has_constexpr_builtin"] = sorted({*names, *builtin_names()})
    candidates["__has_attribute"] = [name for name in names if not name.startswith("_")]
    plain = [name for name in names if not name.startswith("_") and name.islower()]
    candidates["__has_cpp_attribute"] = [scope + name for scope in _SCOPES for name in plain]
    candidates["__has_warning"] = sorted(
        _endings(clang.strings("libclang-cpp", r"[A-Za-z#][\w#+=-]{1,70}"), "-")
    )

    blocks = [HEADING.format(version=clang.version)]
    for query, operands in candidates.items():
        known = {
            answer.partition("=")[0] if query == "__has_cpp_attribute" else answer
            for vendor, standard in ((VENDORS[0], STANDARDS[-1]), (VENDORS[1], STANDARDS[-1]))
            for answer in _ask(clang, vendor, standard, query, operands)
        }
        holders: dict[str, list[tuple[str, int]]] = {}
        for vendor, standard in product(VENDORS, STANDARDS):
            for answer in _ask(clang, vendor, standard, query, sorted(known)):
                holders.setdefault(answer, []).append((vendor.name, standard))
        sections: dict[str, list[str]] = {}
        for answer, places in sorted(holders.items()):
            vendors, standards = (dict.fromkeys(column) for column in zip(*places, strict=True))
            heading = f"[{query} {','.join(vendors)} {','.join(map(str, standards))}]"
            sections.setdefault(heading, []).append(answer)
        for heading, answers in sections.items():
            text = textwrap.fill(" ".join(answers), 110, break_on_hyphens=False, break_long_words=False)
            blocks.append(f"{heading}\n{text}")
    return "\n\n".join(blocks) + "\n"
