"""The types of a generated program, and the declarations that introduce them."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import compress
from random import Random


@dataclass(eq=False)
class Shape:
    name: str
    kind: str  # "integer", "bool", "real", "enum", "vector", "array", "record" or "object"
    bits: int = 0
    element: Shape | None = None
    count: int = 0
    has_swizzles: bool = False
    members: list[Member] = field(default_factory=list)
    is_union: bool = False
    base: Shape | None = None


@dataclass
class Member:
    name: str
    shape: Shape
    width: int = 0  # of a bit-field


BOOL = Shape("bool", "bool", 1)
INT = Shape("int", "integer", 32)
LANE_INTEGERS = [
    INT,
    *(Shape(name, "integer", 8) for name in ("char", "i8", "u8")),
    *(Shape(name, "integer", 16) for name in ("short", "u16")),
    Shape("unsigned", "integer", 32),
    *(Shape(name, "integer", 64) for name in ("long", "u64", "i64")),
]
INTEGERS = [*LANE_INTEGERS, Shape("__int128", "integer", 128), Shape("char16_t", "integer", 16)]
REALS = [Shape("float", "real", 32), Shape("double", "real", 64)]
HALVES = [Shape("_Float16", "real", 16), Shape("__bf16", "real", 16)]
PRELUDE = """\
using i8 = signed char; using u8 = unsigned char; using u16 = unsigned short;
using u64 = unsigned long; using i64 = long long;
"""


class Shapes:
    def __init__(self, random: Random, is_constant: bool) -> None:
        self.random = random
        self.is_constant = is_constant
        self.lines: list[str] = []
        # The two 16-bit formats do not convert to each other.
        self.reals = [*REALS, random.choice(HALVES)]
        self.numbers = [BOOL, INT, *random.sample(INTEGERS, 4), *self.reals]
        self.all = list(self.numbers)
        vendors = [self.enum, self.array, self.record, self.record]
        vendors += [] if is_constant else [self.vector, self.vector, self.object, self.object]
        for index in range(random.randint(2, 7)):
            self.all.append(random.choice(vendors)(f"T{index}"))

    def any(self, *excluded: str) -> Shape:
        """The program's own types are as likely as the numbers."""
        own = [shape for shape in self.all[len(self.numbers) :] if shape.kind not in excluded]
        return self.random.choice(own if own and self.random.random() < 0.5 else self.numbers)

    def enum(self, name: str) -> Shape:
        random = self.random
        base = random.choice(["", "", " : u8", " : short", " : u64"])
        value = random.choice([1, 7, 100] if base else [1, -3, 70000, 1 << 31, 1 << 40])
        self.lines.append(f"enum {name}{base} {{ {name}_0, {name}_1 = {value}, {name}_2 }};")
        return Shape(name, "enum")

    def vector(self, name: str) -> Shape:
        random = self.random
        element, is_ext = random.choice([*LANE_INTEGERS, *self.reals * 3]), random.random() < 0.7
        count = random.choice([2, 3, 4, 4, 8] if is_ext else [2, 4, 8])
        attribute = f"ext_vector_type({count})" if is_ext else f"vector_size({count * element.bits // 8})"
        self.lines.append(f"typedef {element.name} {name} __attribute__(({attribute}));")
        return Shape(name, "vector", element=element, count=count, has_swizzles=is_ext)

    def array(self, name: str) -> Shape:
        element, count = self.any("object"), self.random.choice([1, 2, 3, 5, 12])
        self.lines.append(f"using {name} = {element.name}[{count}];")
        return Shape(name, "array", element=element, count=count)

    def member(self, name: str) -> Member:
        shape = self.any("object")
        is_narrowed = shape.kind in ("integer", "bool") and shape.bits <= 64 and self.random.random() < 0.3
        return Member(name, shape, self.random.randint(1, shape.bits) if is_narrowed else 0)

    def declaration(self, member: Member, record: Shape) -> str:
        random, text = self.random, f"{member.shape.name} {member.name}"
        if member.width:
            return f"{text} : {member.width};" + random.choice(["", "", "", " int : 0;", " char : 3;"])
        has_default = member.shape.kind in ("integer", "real") and not record.is_union
        return (
            text
            + random.choice(["", "", "", "", " __attribute__((aligned(16)))", " = 3" * has_default])
            + ";"
        )

    def record(self, name: str) -> Shape:
        random = self.random
        shape = Shape(name, "record", is_union=random.random() < 0.15 and not self.is_constant)
        count = random.choice([shape.is_union, 1, 1, 2, 2, 3, 3, 4, 5])
        shape.members = [self.member(f"{name.lower()}{'abcde'[i]}") for i in range(count)]
        bases = [other for other in self.all if other.kind == "record" and not other.is_union]
        shape.base = random.choice(bases) if bases and not shape.is_union and random.random() < 0.3 else None
        attributes = ["__attribute__((packed)) ", "__attribute__((aligned(32))) " * bool(shape.members)]
        attribute = random.choice([""] * 6 + attributes)
        members = " ".join(self.declaration(member, shape) for member in shape.members)
        base = f" : {shape.base.name}" if shape.base else ""
        self.lines.append(
            f"{'union' if shape.is_union else 'struct'} {attribute}{name}{base} {{ {members} }};"
        )
        return shape

    def object(self, name: str) -> Shape:
        """A class whose constructors and destructor are calls."""
        random = self.random
        value = Member(f"{name.lower()}a", random.choice(self.numbers))
        optional = [
            f"__device__ ~{name}();",
            f"__device__ {name}(const {name} &);",
            f"__device__ {name} &operator=(const {name} &);",
            f"__device__ {name}({name} &&); {name} &operator=({name} &&) = default;",
            f"__device__ virtual int dynamic() const {{ return {len(self.all)}; }}",
        ]
        chosen = [random.random() < 0.5 for _ in optional]
        chosen[3] &= chosen[1] and chosen[2]
        others = [shape.name for shape in self.all if shape.kind == "object"]
        base = f" : {random.choice(others)}" if others and random.random() < 0.5 else ""
        held = f"{random.choice(others)} held{random.choice(['', '[2]'])};" if others else ""
        parts = [
            f"{value.shape.name} {value.name}; __device__ {name}(int n = 1) : {value.name}(n) {{}}",
            f"__device__ {name} operator+({name} other) const {{ return other; }}",
            f"__device__ int get() const {{ return {value.name}; }}",
            f"__device__ explicit operator bool() const {{ return {'dynamic' if chosen[4] else 'get'}(); }}",
            *compress([*optional, held], [*chosen, random.random() < 0.5]),
        ]
        self.lines.append(f"struct {name}{base} {{ {' '.join(parts)} }};")
        return Shape(name, "object", members=[value])
