"""Random kernels give one answer, whether they run in vectors, lane by lane, checked, or in NumPy."""

import random

import numpy as np
import pytest

import hipfront
from hipfront.simulate.wide import choosing

SIZE = 1024
VARIABLES = "abcd"
LAUNCHES = [("gfx942", (64, 2)), ("gfx1100", (16, 5)), ("gfx942", (100, 1)), ("gfx1100", (8, 6))]
TANGLES = ("store", "store", "store", "barrier", "walk", "other", "forward", "back", "switch")
PRELUDE = """
#include <hip/hip_runtime.h>
using U = unsigned;
#define quotient(a, b) ((a) / (b))
#define signed_quotient(a, b) U(int(a) / int(b))
#define choose(test, a, b) ((test) ? (a) : (b))
#define load(index) in[(index) % 1024]
__global__ void k(U *out, U *in, U *common, U n) {
  U x = threadIdx.x, y = threadIdx.y, block = blockIdx.x, me = (block * blockDim.y + y) * blockDim.x + x;
  U a = n, b = 3, c = me, d = block, own[4] = {}, *walker = common + me;
  __shared__ U tile[256];
"""


class Generator:
    """Its expressions are both C++ and Python. Only threads that keep to themselves can be run in Python."""

    def __init__(self, seed, is_tangled):
        self.random, self.is_tangled = random.Random(seed), is_tangled
        self.cxx, self.python, self.counters = [], [], []
        self.labels = []  # those that have yet to be placed
        self.count = 0

    def pick(self, *choices):
        return self.random.choice(choices)

    def constant(self):
        return f"U({self.pick(0, 1, 2, 3, 5, 15, 16, 17, 32, 64, 100, 2**31 - 5, 2**32 - 7)})"

    def value(self, depth=2):
        if not depth or self.random.random() < 0.2:
            return self.pick(
                *VARIABLES, *self.counters, "n", "block", self.pick("x", "y", "me"), self.constant()
            )
        left, right = self.value(depth - 1), self.value(depth - 1)
        divisor = self.pick(f"U({self.pick(1, 3, 16, 48)})", f"({right} % U(40) + U(1))")
        alone = [
            *[f"({left} {operator} {right})" for operator in "++-*&|^"],
            f"({left} {self.pick('<<', '>>')} U({self.pick(1, 4, 7)}))",
            f"({left} % {divisor})",
            f"{self.pick('quotient', 'signed_quotient')}({left}, {divisor})",
            f"choose({self.test(depth - 1)}, {left}, {right})",
            f"min({left}, {right})",
            f"load({left})",
            f"load(me + {left})",
        ]
        tangled = [
            f"{self.place(left)}",
            f"U({self.place(left)} + 1)",
            f"U(float({left}) * 0.75f - float(int({right})))",
            f"U(int(double({left}) - 3e9))",
            f"U(_Float16(float({left} % 4096)) * _Float16(1.5f))",
            f"U((size_t({left}) << 9) / (size_t({right}) + 1))",
            f"U(__popc({left}) + __clz({right}) + __lane_id())",
            self.pick(f"__shfl_xor({left}, 5)", f"U(__ballot({self.test(0)}) >> 7)", f"own[{left} % 4]"),
        ]
        return self.pick(*alone, *(tangled if self.is_tangled else []))

    def place(self, index):
        """It may well be out of bounds."""
        index = self.pick(index, f"me + {index}", f"int(x - {index})", f"x + {index} % 64", f"{index} % 300")
        narrow = f"(({self.pick('unsigned char', 'short', 'size_t')} *)common)"
        return f"{self.pick('common', 'common', 'tile', 'tile', 'walker', narrow)}[{index}]"

    def test(self, depth=1):
        one = f"{self.value(depth)} % U(5) {self.pick('<', '>', '!=')} U(2)"
        return self.pick(one, one, f"x < {self.value(0)}", f"{one} and {self.value(0)} > U(3)")

    def line(self, text, indent):
        self.cxx.append(text + ";")
        self.python.append("  " * indent + text)

    def nested(self, keyword, test, indent, in_loop, first="n = n"):
        self.cxx.append(f"{keyword} {test and f'({test})'} {{")
        self.python.append(f"{'  ' * indent}{keyword} {test}:")
        self.line(first, indent + 1) if keyword == "while" else self.python.append(
            "  " * (indent + 1) + "pass"
        )
        self.statements(self.pick(1, 2, 3), indent + 1, in_loop)
        self.cxx.append("}")

    def loop(self, indent):
        self.count += 1
        counter = f"i{self.count}"
        self.line(f"{counter} = U(0)", indent)
        self.counters.append(counter)
        test = f"{counter} < {self.pick('U(3)', self.value(1) + ' % U(4)')}"
        self.nested("while", test, indent, True, f"{counter} += U(1)")
        self.counters = self.counters if self.random.random() < 0.3 and indent == 1 else self.counters[:-1]

    def tangle(self, indent, in_loop, kinds=TANGLES):
        self.count += 1
        label, fuel = f"label{self.count}", f"i{self.count}"
        kind = self.pick(*kinds)
        if kind == "forward":
            self.labels.append(label)
            self.cxx.append(f"if ({self.test()}) goto {label};")
        elif kind == "back":
            self.cxx.append(f"{label}:;")
            self.statements(2, indent + 1, in_loop)
            self.cxx.append(f"if ({fuel}++ < 2 && {self.test()}) goto {label};")
        elif kind == "switch":
            self.cxx.append(f"switch ({self.value(1)} % 5) {{")
            for case in ("case 0: case 3:", "default:", "case 1:"):
                self.cxx.append(case)
                self.statements(1, indent + 1, in_loop)
                self.cxx.append(self.pick("break;", ";"))
            self.cxx.append("}")
        else:
            texts = {
                "store": f"{self.place(self.value(1))} = {self.value()};",
                "barrier": "__syncthreads();",
                "walk": self.pick(f"walker += {self.value(0)} % 32;", "walker = tile + x;", "walker = own;"),
                "other": self.pick(
                    f"own[{self.value(0)} % 4] = {self.value()};", "a += atomicAdd(common, 1);"
                ),
            }
            self.cxx.append(texts[kind])

    def statements(self, count, indent, in_loop):
        for _ in range(count):
            roll = self.random.random()
            if self.labels and self.random.random() < 0.25:
                self.cxx.append(f"{self.labels.pop(0)}:;")
            if self.is_tangled and indent < 5 and self.random.random() < 0.35:
                self.tangle(indent, in_loop)
            elif roll < 0.2 and indent < 4:
                self.nested("if", self.test(), indent, in_loop)
                if self.random.random() < 0.5:
                    self.nested("else", "", indent, in_loop)
            elif roll < 0.35 and indent < 4:
                self.loop(indent)
            elif roll < 0.45 and indent > 1:
                jump = self.pick("break", "continue", "break", "return") if in_loop else "return"
                test = self.test() + (f" and {self.test()}" if jump == "return" else "")
                self.cxx.append(f"if ({test}) {jump};")
                self.python.append(f"{'  ' * indent}if {test}: {jump}")
            elif roll < 0.6:
                self.line(f"out[me] = out[me] * U(31) + {self.value(1)}", indent)
            else:
                self.line(
                    f"{self.pick(*VARIABLES)} {self.pick('=', '+=')} {self.value(self.pick(0, 1, 2))}", indent
                )

    def source(self):
        self.statements(12, 1, False)
        self.cxx += [f"{label}:;" for label in self.labels]
        self.line("out[me] += a + b * U(7) + c * U(49) + d * U(343)", 1)
        counters = "".join(f"U i{number + 1} = 0;" for number in range(self.count))
        return "\n".join([PRELUDE, counters, *self.cxx, "}"])

    def in_numpy(self, values, block):
        names = {
            "U": np.uint32,
            "out": np.zeros(SIZE, np.uint32),
            "quotient": np.floor_divide,
            "signed_quotient": lambda a, b: np.uint32(int(int(a.view(np.int32)) / int(b)) % 2**32),
            "choose": lambda test, a, b: a if test else b,
            "load": lambda index: values[index % SIZE],
        }
        start = "def thread(n, x, y, block, me):\n  a, b, c, d = n, U(3), me, block\n"
        exec(start + "\n".join(self.python), names)
        with np.errstate(over="ignore"):
            for me, (number, y, x) in enumerate(np.ndindex(2, *reversed(block))):
                names["thread"](*np.array([20, x, y, number, me], np.uint32))
        return names["out"]


class Cooperating(Generator):
    """Its threads share values through barriers, atomics and shuffles, and make no mistake."""

    def __init__(self, seed):
        super().__init__(seed, is_tangled=True)
        self.cxx.append("U own_cell = y * blockDim.x + x; tile[own_cell] = 0; __syncthreads();")

    def place(self, index):
        return self.pick(
            f"own[{index} % 4]", "common[512 + me]", f"((short *)common)[1024 + 2 * me + {index} % 2]"
        )

    def tangle(self, indent, in_loop):
        if indent == 1:
            self.cxx += [f"{label}:;" for label in self.labels]  # so that no jump skips a barrier
            self.labels = []
            self.cxx.append(f"for (U trip = 0; trip < {self.pick(1, 2, 'block + 1')}; trip++) {{")
            self.cxx.append(f"tile[own_cell] = {self.value()}; __syncthreads();")
            self.cxx.append(f"b += tile[{self.value()} % (blockDim.x * blockDim.y)]; __syncthreads(); }}")
        elif self.random.random() < 0.4:
            update = self.pick("atomicAdd", "atomicMax", "atomicExch", "atomicInc")
            self.cxx.append(f"c += {update}(common + {self.value(1)} % 8, {self.value(1)});")
        else:
            super().tangle(indent, in_loop, ("store", "other", "forward", "back", "switch"))


def inputs(seed):
    return np.random.default_rng(seed).integers(0, 300, SIZE).astype(np.uint32)


def launch(source, seed, check, overlaps=False):
    chip, block = LAUNCHES[seed % len(LAUNCHES)]
    out, common = np.zeros(SIZE, np.uint32), inputs(seed + 1)
    out = common[100:] if overlaps else out
    program = hipfront.compile(source, chip, options=["-w"])
    program.simulate("k", 2, block, [out, inputs(seed), common, 20], check=check)
    return out.tolist(), common.tolist()


@pytest.mark.parametrize("seed", range(12))
def test_threads_that_keep_to_themselves_agree_with_numpy(seed):
    generator = Generator(seed, is_tangled=False)
    source = generator.source()
    wanted = generator.in_numpy(inputs(seed), LAUNCHES[seed % len(LAUNCHES)][1]).tolist()
    assert launch(source, seed, check=False)[0] == wanted
    assert launch(source, seed, check=True)[0] == wanted


@pytest.mark.parametrize("seed", range(12))
def test_vectors_agree_with_loops_over_lanes_even_on_races_and_wild_indices(seed, monkeypatch):
    source = Generator(seed, is_tangled=True).source()
    wide = launch(source, seed, check=False, overlaps=seed % 3 == 0)
    monkeypatch.setattr(choosing, "wide_pieces", lambda *_: set())
    assert wide == launch(source, seed, check=False, overlaps=seed % 3 == 0)


@pytest.mark.parametrize("seed", range(8))
def test_threads_that_cooperate_give_the_same_checked_or_not(seed):
    source = Cooperating(seed).source()
    assert launch(source, seed, check=False) == launch(source, seed, check=True)
