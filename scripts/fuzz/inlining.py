"""A seeded generator of call graphs for the always-inliner, whose result depends on the functions' order."""

from random import Random

KINDS = (
    *["__forceinline__"] * 5,
    "static __forceinline__",
    "__attribute__((always_inline))",  # it stays in the module
    "inline",
    "",
    "__attribute__((flatten))",
)
POINTERS = ("int *", "int *", "int *__restrict__ ")
CHANCE_OF_CYCLES = 0.15


def body(random: Random, callees: list[str]) -> str:
    lines = ["int own = *q;"]
    for callee in random.choices(callees, k=random.randint(0, 3)) if callees else ():
        call = f"own += {callee}({random.choice(['p, q', 'q, p', '&own, q'])});"
        forms = [call, call, f"if (*p) {call}", f"while (--*q) {call}", f"*p = !!&{callee} + (long){callee};"]
        lines.append(random.choices(forms, weights=[4, 4, 4, 2, 1])[0])
    return " ".join([*lines, "*p = own;"])


def generate(random: Random) -> str:
    names = [f"f{number}" for number in range(random.randint(2, 7))]
    heads = {
        name: f"{random.choice(KINDS)} __device__ int {name}({random.choice(POINTERS)}p, int *q)"
        for name in names
    }
    has_cycles = random.random() < CHANCE_OF_CYCLES
    definitions = [
        f"{heads[name]} {{ {body(random, names if has_cycles else names[:index])} return own; }}"
        for index, name in enumerate(names)
    ]
    definitions += [
        f"__global__ void k{number}(int *p, int *q) {{ {body(random, names)} }}"
        for number in range(random.randint(1, 3))
    ]
    random.shuffle(definitions)
    return "\n".join([*[f"{head};" for head in heads.values()], *definitions]) + "\n"
