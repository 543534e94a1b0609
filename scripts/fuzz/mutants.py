"""Mutated tests, through the whole front end."""

from collections.abc import Iterable, Sequence
from random import Random

from scripts.fuzz.faults import attempt, examine
from scripts.fuzz.findings import Findings
from scripts.fuzz.mutation import Mutator
from scripts.fuzz.oracle import Oracle
from scripts.fuzz.seeds import Seed

WORDS = """
void; bool; char; short; int; long; unsigned; float; double; __int128; _Float16; __bf16; __fp16; auto
decltype(auto); decltype(nullptr); const; volatile; __restrict__; static; extern; extern "C"; inline; mutable
constexpr; consteval; constinit; explicit; virtual; friend; typedef; using; register; thread_local; noexcept
struct; class; union; enum; namespace; template; template <>; template <class T>; typename; operator; public:
private:; final; override; this; nullptr; true; sizeof; alignof; alignas(16); decltype; new; delete; requires
return; break; continue; goto; case 1:; default:; if; else; for; while; do; switch; static_assert; concept
__device__; __host__; __global__; __shared__; __constant__; __forceinline__; __attribute__((packed))
__attribute__((address_space(3))); __attribute__((ext_vector_type(4))); __attribute__((vector_size(16)))
&; &&; *; ...; ::; ~; []; [2]; [0]; (); {}; <>; = 0; = {}; = default; = delete; : 3; "s"; 'c'
1.0f; [&]{}; ({}); _Pragma
(void); (void)0; (int); (char *); int &; int *; int[2]; int(); #; ##; __VA_ARGS__; __VA_OPT__; defined
"""


def fuzz(
    seeds: Sequence[Seed], numbers: Iterable[int], findings: Findings, oracle: Oracle | None = None
) -> None:
    """A number decides its input, given the seeds."""
    words = [word for line in WORDS.strip().splitlines() for word in line.split("; ")]
    mutator = Mutator([seed.text for seed in seeds], words)
    for number in numbers:
        random = Random(number)
        text, flags = random.choice(seeds)
        source = mutator.mutate(text, random).decode(errors="surrogateescape")
        ir, fault, _ = examine(source, flags)
        findings.totals["inputs"] += 1
        findings.totals["accepted"] += ir is not None
        if ir and not fault and oracle and "\ndefine " in ir and is_for_clang(source):
            findings.totals["put to Clang"] += 1
            fault = oracle.judge(
                source, flags, attempt(source, flags).ir or "", oracle.compile(source, flags)
            )
        if fault:
            findings.add(fault, number, source, flags)


def is_for_clang(source: str) -> bool:
    """Clang runs without headers here, and is sent text."""
    return source.isascii() and "#include" not in source
