"""Valid expressions of a wanted type, over the variables and functions of a generated program."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from scripts.fuzz.shapes import INT, Shape, Shapes

INTEGER_LITERALS = ["1", "2", "3", "7", "31", "100", "255", "4u", "65535", "5l", "0x80000000", "9ull", "'a'"]
REAL_LITERALS = ["0.5f", "1.f", "2.0", "3.25", "0.1f", "100.f"]
COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
ARITHMETIC = ["+", "-", "*", "/"]
BITWISE = ["%", "&", "|", "^", "<<", ">>"]
INTEGRAL = ("integer", "bool", "enum")
NUMBERS = ("integer", "bool", "real")  # Clang finds arithmetic on an enum and a _Float16 ambiguous


class Place(NamedTuple):
    text: str
    shape: Shape
    is_writable: bool = True
    has_address: bool = True


class Callee(NamedTuple):
    name: str
    result: Shape
    parameters: list[Shape]


class Expressions:
    """Every result is in parentheses or is a postfix expression, so it can be any operand."""

    def __init__(self, random: Random, is_constant: bool) -> None:
        self.random = random
        self.is_constant = is_constant  # its functions are run while compiling
        self.shapes = Shapes(random, is_constant)
        self.variables: list[Place] = []
        self.callees: list[Callee] = []

    def parts(self, place: Place) -> Iterator[Place]:
        shape, random = place.shape, self.random
        yield place
        if shape.element:
            index = random.choice([random.randrange(shape.count), f"n % {shape.count}"])
            has_address = place.has_address and shape.kind == "array"
            part = place._replace(text=f"{place.text}[{index}]", shape=shape.element, has_address=has_address)
            yield from self.parts(part)
            if shape.has_swizzles:
                yield part._replace(text=f"{place.text}.s{random.randrange(shape.count)}")
        for member in [*shape.members, *(shape.base.members if shape.base else ())]:
            text, has_address = f"{place.text}.{member.name}", place.has_address and not member.width
            yield from self.parts(place._replace(text=text, shape=member.shape, has_address=has_address))

    def place(self, fits: Callable[[Place], object]) -> Place | None:
        for variable in self.random.sample(self.variables, len(self.variables)):
            if places := [place for place in self.parts(variable) if fits(place)]:
                return self.random.choice(places)
        return None

    def call(self, fits: Callable[[Shape], bool], depth: int) -> str | None:
        callees = [callee for callee in self.callees if fits(callee.result)]
        return self.call_of(self.random.choice(callees), depth) if callees else None

    def call_of(self, callee: Callee, depth: int) -> str:
        return f"{callee.name}({', '.join(self.value(shape, depth) for shape in callee.parameters)})"

    def update(self, kinds: tuple[str, ...], depth: int) -> str:
        """An assignment or an increment."""
        random = self.random
        target = self.place(lambda place: place.is_writable and place.shape.kind in kinds)
        text, shape = target[:2] if target else ("p[n]", INT)
        lane = shape.element or shape
        if shape.kind in ("integer", "real") and random.random() < 0.25:
            return random.choice(["(++{})", "(--{})", "({}++)", "({}--)"]).format(text)
        if lane.kind not in NUMBERS or random.random() < 0.5:
            return f"({text} = {self.value(shape, depth)})"
        operator = random.choice(ARITHMETIC + BITWISE * (lane.kind != "real"))
        operand = self.number(depth, operator in BITWISE) if lane is shape else self.value(shape, depth)
        return f"({text} {operator}= {operand})"

    def number(self, depth: int, integral: bool = False) -> str:
        random, kinds = self.random, INTEGRAL if integral else NUMBERS
        if depth <= 0 or random.random() < 0.15:
            place = self.place(lambda place: place.shape.kind in kinds) if random.random() < 0.75 else None
            return place.text if place else random.choice(INTEGER_LITERALS + REAL_LITERALS * (not integral))

        def operand(integral: bool = integral) -> str:
            return self.number(depth - 1, integral)

        target = random.choice([shape for shape in self.shapes.all if shape.kind in kinds])
        whole = self.shapes.any("array")
        forms: list[Callable[[], str | None]] = [
            *[lambda: f"({operand()} {random.choice(ARITHMETIC)} {operand()})"] * 4,
            lambda: f"({operand(True)} {random.choice(BITWISE)} {operand(True)})",
            lambda: f"({operand(False)} {random.choice(COMPARISONS)} {operand(False)})",
            lambda: f"({operand(False)} {random.choice(['&&', '||'])} {operand(False)})",
            lambda: f"({random.choice('-+!')} {operand()})",
            lambda: f"(~{operand(True)})",
            lambda: f"({operand(False)} ? {operand()} : {operand()})",
            lambda: random.choice(["(({}){})", "{}({})", "static_cast<{}>({})"]).format(
                target.name, operand(False)
            ),
            lambda: f"({self.update(kinds, depth - 1)}, {operand()})",
            lambda: self.update(kinds, depth - 1),
            lambda: self.call(lambda result: result.kind in kinds, depth - 1),
            lambda: self.part_of_value(whole, kinds, depth - 1),
            lambda: self.generic(target, depth - 1),
            lambda: f"(last({operand()}) ?: last({operand()}))",
            lambda: self.through_pointer(kinds),
            lambda: random.choice(["sizeof({})", "alignof({})", "(p - (p + sizeof({})))"]).format(whole.name),
        ]
        return random.choice(forms)() or operand()

    def through_pointer(self, kinds: tuple[str, ...]) -> str | None:
        first = self.place(lambda place: place.has_address and place.shape.kind in kinds)
        second = first and self.place(lambda place: place.has_address and place.shape is first.shape)
        if not first or not second:
            return None
        a, b, name = f"last(&{first.text})", f"&{second.text}", first.shape.name
        forms = [f"({a} == {b})", f"(*(n ? {a} : {b}))", f"({a} + n)[-1]", f"(!({a}))"]
        reinterpreting = [
            f"({a} - {b})",
            f"((u64){a})",
            f"(*(volatile {name} *){a})",
            f"((const {name} __attribute__((address_space({self.random.choice('135')}))) *){a})[n]",
            f"((const u8 *){a})[1]",
        ]
        return self.random.choice(forms + reinterpreting * (not self.is_constant))

    def part_of_value(self, whole: Shape, kinds: tuple[str, ...], depth: int) -> str | None:
        text = self.exact(whole, depth)
        if whole.kind == "object":
            return self.random.choice([f"{text}.get()", f"(!{text})"])
        parts = [part.text for part in self.parts(Place(text, whole)) if part.shape.kind in kinds]
        return self.random.choice(parts) if parts else None

    def generic(self, shape: Shape, depth: int) -> str:
        """A use of one of the program's templates, or of a lambda."""
        first, second = self.exact(shape, depth), self.exact(shape, depth)
        return self.random.choice(
            [
                f"pick<{self.random.randrange(2)}>({first}, {second})",
                f"Box<{shape.name}>{{{first}}}.get()",
                f"last({second}, n, {first})",
                f"[&]() -> {shape.name} {{ return {first}; }}()",
                f"[](auto a) {{ return a; }}({first})",
                f"[held = {first}]() mutable {{ return held; }}()",
                f"(&pick<1, {shape.name}>)({first}, {second})",
                f"({{ {shape.name} held = {first}; n ? held : {second}; }})",
            ]
        )

    def braces(self, shape: Shape, depth: int) -> str:
        if shape.element:
            parts = [shape.element] * shape.count
        else:
            parts = [*filter(None, [shape.base]), *(member.shape for member in shape.members)]
        count = (
            len(parts) if shape.has_swizzles else self.random.randint(0, 1 if shape.is_union else len(parts))
        )
        items = [
            self.braces(part, depth - 1) if part.kind in ("array", "record") else self.exact(part, depth - 1)
            for part in parts[:count]
        ]
        return f"{{{', '.join(items)}}}"

    def vector(self, shape: Shape, depth: int) -> str | None:
        random, lane = self.random, shape.element
        assert lane
        first, second = self.value(shape, depth), self.value(shape, depth)
        operator = random.choice(ARITHMETIC + BITWISE * (lane.kind != "real"))
        lanes = [str(random.randrange(shape.count)) for _ in range(shape.count)]
        other = random.choice([s for s in self.shapes.all if s.kind == "vector" and s.count == shape.count])
        return random.choice(
            [
                f"({first} {operator} {second})",
                f"({first} {operator} {self.exact(lane, depth)})" if lane.bits >= 32 else None,
                f"(-{first})",
                f"(({shape.name})({first} {random.choice(COMPARISONS)} {second}))",
                f"{first}.s{''.join(lanes)}" if shape.has_swizzles else None,
                f"(({shape.name}){self.number(depth)})" if shape.has_swizzles else None,
                f"(({shape.name})__builtin_shufflevector({first}, {second}, {', '.join(lanes)}))",
                f"__builtin_convertvector({self.value(other, depth)}, {shape.name})",
            ]
        )

    def exact(self, shape: Shape, depth: int) -> str:
        value = self.value(shape, depth)
        return f"{shape.name}({value})" if shape.kind in NUMBERS else value

    def value(self, shape: Shape, depth: int) -> str:
        """It converts to `shape` implicitly."""
        random = self.random
        if shape.kind in NUMBERS:
            return self.number(depth)
        forms: list[Callable[[], str | None]] = [
            lambda: self.call(lambda result: result is shape, depth - 1),
            lambda: f"({self.number(depth - 1)} ? {self.value(shape, depth - 1)} : {self.value(shape, 0)})",
            lambda: self.generic(shape, depth - 1),
            *[lambda: self.vector(shape, depth - 1)] * 5 * (shape.kind == "vector"),
            *[lambda: f"({self.value(shape, depth - 1)} + {self.value(shape, 0)})"]
            * (shape.kind == "object"),
        ]
        if depth > 0 and random.random() < 0.6 and (text := random.choice(forms)()):
            return text
        place = self.place(lambda place: place.shape is shape) if random.random() < 0.7 else None
        if place:
            return place.text
        if shape.kind == "enum":
            return f"{shape.name}_{random.randrange(3)}"
        if shape.kind == "object":
            return f"{shape.name}{{{self.exact(INT, depth - 1)}}}"
        return f"({shape.name}{self.braces(shape, depth)})"
