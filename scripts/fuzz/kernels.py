"""A seeded generator of valid kernels."""

from collections.abc import Callable
from random import Random

from scripts.fuzz.expressions import NUMBERS, Callee, Expressions, Place
from scripts.fuzz.shapes import INT, PRELUDE, Shape

TEMPLATES = """\
template <int N, class T> SIDE T pick(T a, const T &b) { if constexpr (N) return a; else return b; }
template <class T> struct Box { T held; SIDE T get() const { return held; } };
template <class... T> SIDE auto last(T... all) { return ((void)0, ..., all); }
"""
ASSIGNABLE = ("integer", "real", "bool", "enum", "vector", "record", "object")
DEPTH = 2


class Program(Expressions):
    """Each function has the parameters `int n` and `int *p`, and each statement has a line."""

    def __init__(self, random: Random, is_constant: bool) -> None:
        super().__init__(random, is_constant)
        templates = TEMPLATES.replace("SIDE", "constexpr" if is_constant else "__device__")
        self.lines = [PRELUDE, templates, *self.shapes.lines]
        self.names = 0
        self.exits: list[str] = []  # the jumps that are allowed here

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def constant(self, shape: Shape) -> str:
        if shape.kind == "enum":
            return f"{shape.name}_1"
        if shape.kind in NUMBERS:
            return f"{shape.name}({self.random.choice(['0', '1', '5', '-1', '100 / 7', '2.5', '1 << 6'])})"
        parts = [shape.element] * shape.count if shape.element else [m.shape for m in shape.members]
        parts = [*filter(None, [shape.base]), *parts][: 1 if shape.is_union else None]
        count = len(parts) if shape.has_swizzles else self.random.randint(0, len(parts))
        return f"{{{', '.join(self.constant(part) for part in parts[:count])}}}"

    def static_variable(self, spaces: list[str]) -> None:
        shape, name, space = self.shapes.any("object"), self.name("g"), self.random.choice(spaces)
        initializer = "" if space == "__shared__" else f" = {self.constant(shape)}"
        self.lines.append(f"{space} {shape.name} {name}{initializer};")
        self.variables.append(Place(name, shape, is_writable="const" not in space))

    def local_variable(self) -> None:
        random, shape, name = self.random, self.shapes.any(), self.name("v")
        qualifier = random.choice(
            ["", "", "", "const ", "volatile " * (shape.kind in NUMBERS and not self.is_constant)]
        )
        value = self.braces(shape, DEPTH) if shape.kind == "array" else self.value(shape, DEPTH)
        mark = "&" if qualifier == "const " and shape.kind != "array" and random.random() < 0.3 else ""
        self.lines.append(f"{qualifier}{shape.name} {mark}{name} = {value};")
        self.variables.append(Place(name, shape, is_writable=qualifier != "const "))

    def alias(self) -> None:
        if place := self.place(lambda place: place.has_address):
            name, is_pointer = self.name("r"), self.random.random() < 0.5
            self.lines.append(f"auto {'*' if is_pointer else '&'}{name} = {'&' * is_pointer}{place.text};")
            self.variables.append(place._replace(text=f"(*{name})" if is_pointer else name))

    def bindings(self) -> None:
        place = self.place(lambda place: place.shape.kind == "record" and place.shape.members)
        if place and not place.shape.base and not place.shape.is_union:
            names = ", ".join(self.name("b") for _ in place.shape.members)
            self.lines.append(f"auto {self.random.choice(['', '&'])}[{names}] = {place.text};")
            self.lines.append(
                f"p[2] += sizeof(b{self.names} + 0) + b{self.names};"
                * (place.shape.members[-1].shape.kind in NUMBERS)
            )

    def block(self, head: str, depth: int, exits: tuple[str, ...] = (), tail: str = "}") -> None:
        outer = list(self.variables), self.exits
        self.exits = [*self.exits, *exits]
        self.lines.append(head + " {")
        for _ in range(self.random.randint(1, 3)):
            self.statement(depth - 1)
        if self.random.random() < 0.25:
            self.lines.append(self.random.choice(self.exits))
        self.lines.append(tail)
        self.variables, self.exits = outer

    def choice(self, depth: int) -> None:
        shape = self.shapes.any("array")
        setup = f"{shape.name} {self.name('s')} = {self.value(shape, 1)}; " * (self.random.random() < 0.2)
        self.block(f"if ({setup}{self.number(DEPTH)})", depth)
        if self.random.random() < 0.5:
            self.block(self.random.choice(["else", f"else if ({self.number(1)})"]), depth)

    def loop(self, depth: int) -> None:
        random, test, name = self.random, self.number(DEPTH), self.name("i")
        array = self.place(lambda place: place.shape.kind == "array")
        heads = [f"for (int {name} = 0; {name} < {test}; {name}++)", f"while ({test})", "do"]
        heads = [f"for (int {name} = 0; {name} < 3; {name}++)"] if self.is_constant else heads
        head = random.choice(heads + ([f"for (auto &{name} : {array.text})"] if array else []))
        self.lines += [random.choice(["#pragma unroll", "#pragma unroll 2"])] * (random.random() < 0.2)
        self.block(head, depth, ("break;", "continue;"), f"}} while ({test});" if head == "do" else "}")

    def switch(self, depth: int) -> None:
        self.lines.append(f"switch (+{self.number(1, integral=True)}) {{")
        for label in self.random.sample(["case 0:", "case 1: case 2:", "case 9:", "default:"], 2):
            self.block(label, depth, ("break;",), self.random.choice(["}", "} break;"]))
        self.lines.append("}")

    def skip(self, depth: int) -> None:
        label = self.name("past")
        self.block("", depth, (f"if (n) goto {label};",), f"}} {label}:;")

    def statement(self, depth: int) -> None:
        forms: list[Callable[[], object]] = [
            *[lambda: self.lines.append(self.update(ASSIGNABLE, DEPTH) + ";")] * 5,
            *[self.local_variable] * 4,
            self.alias,
            self.bindings,
        ]
        nesting = [self.choice, self.choice, self.loop, self.loop, self.switch]
        if not self.is_constant:
            forms.append(lambda: self.static_variable(["__shared__", "static const", "static constexpr"]))
            nesting.append(self.skip)
        if depth > 0 and self.random.random() < 0.3:
            self.random.choice(nesting)(depth)
        else:
            self.random.choice(forms)()

    def function(self, is_kernel: bool) -> None:
        random, name, outer = self.random, self.name("f"), list(self.variables)
        shapes = [self.shapes.any("array", *["object"] * is_kernel) for _ in range(random.randint(0, 3))]
        written = []
        for shape in shapes:
            parameter = self.name("a")
            form = random.choice(["{} {}", "{} {}", "{} *{}" if is_kernel else "const {} &{}"])
            written.append(form.format(shape.name, parameter))
            text = f"{parameter}[n]" if "*" in form else parameter
            self.variables.append(Place(text, shape, is_writable="const" not in form))
        self.variables += [Place("n", INT), Place("p[1]", INT)]
        result = self.shapes.any("array")
        linkage = random.choice(["", "", "static ", "inline ", "__forceinline__ "])
        head = "__global__ void" if is_kernel else f"{linkage}__device__ {result.name}"
        if self.is_constant:
            self.lines.append(f"template <int = 0> constexpr {result.name} {name}({', '.join(written)}) {{")
            self.lines.append("int n = 1, p[] = {2, 3, 4};")
        else:
            self.lines.append(f"{head} {name}({', '.join([*written, 'int n = 1', 'int *p = 0'])}) {{")
        self.exits = ["return;" if is_kernel else f"return {self.value(result, 1)};"]
        for _ in range(random.randint(1, 4)):
            self.statement(DEPTH)
        self.lines += [f"{self.call_of(callee, 1)};" for callee in self.callees] if is_kernel else self.exits
        self.lines.append("}")
        self.variables = outer
        self.callees.append(Callee(name, result, shapes))


def add_constants(program: Program) -> None:
    """Clang refuses some of these programs, for overflow and the like, and then so must hipfront."""
    for _ in range(program.random.randint(1, 2)):
        program.function(is_kernel=False)
    name, result, parameters = program.callees[-1]
    values = [program.constant(shape) for shape in parameters]
    program.lines.append(f"constexpr {result.name} result = {name}({', '.join(values)});")
    program.lines.append("__global__ void run(const void **out) { *out = &result; }")


def add_kernel(program: Program) -> None:
    random = program.random
    for _ in range(random.randint(0, 2)):
        program.static_variable(["__device__", "__constant__", "constexpr", "static __device__"])
    for _ in range(random.randint(0, 2)):
        program.function(is_kernel=False)
    program.function(is_kernel=True)


def generate(random: Random) -> str:
    program = Program(random, is_constant=random.random() < 0.2)
    (add_constants if program.is_constant else add_kernel)(program)
    return "\n".join(program.lines) + "\n"
