"""A seeded generator of valid kernels."""

from collections.abc import Callable
from random import Random

from scripts.fuzz.expressions import NUMBERS, Callee, Expressions, Place
from scripts.fuzz.shapes import INT, PRELUDE, Shape

TEMPLATES = """\
template <int N, class T> __device__ T pick(T a, const T &b) { if constexpr (N) return a; else return b; }
template <class T> struct Box { T held; __device__ T get() const { return held; } };
template <class... T> __device__ auto last(T... all) { return ((void)0, ..., all); }
"""
ASSIGNABLE = ("integer", "real", "bool", "enum", "vector", "record", "object")
DEPTH = 2


class Program(Expressions):
    """Each function has the parameters `int n` and `int *p`, and each statement has a line."""

    def __init__(self, random: Random) -> None:
        super().__init__(random)
        self.lines = [PRELUDE, TEMPLATES, *self.shapes.lines]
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
        qualifier = random.choice(["", "", "", "const ", "volatile " * (shape.kind in NUMBERS)])
        value = self.braces(shape, DEPTH) if shape.kind == "array" else self.value(shape, DEPTH)
        mark = "&" if qualifier == "const " and shape.kind != "array" and random.random() < 0.3 else ""
        self.lines.append(f"{qualifier}{shape.name} {mark}{name} = {value};")
        self.variables.append(Place(name, shape, is_writable=qualifier != "const "))

    def alias(self) -> None:
        if place := self.place(lambda place: place.has_address):
            name, is_pointer = self.name("r"), self.random.random() < 0.5
            self.lines.append(f"auto {'*' if is_pointer else '&'}{name} = {'&' * is_pointer}{place.text};")
            self.variables.append(place._replace(text=f"(*{name})" if is_pointer else name))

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
        self.block(f"if ({self.number(DEPTH)})", depth)
        if self.random.random() < 0.5:
            self.block(self.random.choice(["else", f"else if ({self.number(1)})"]), depth)

    def loop(self, depth: int) -> None:
        random, test, name = self.random, self.number(DEPTH), self.name("i")
        array = self.place(lambda place: place.shape.kind == "array")
        heads = [f"for (int {name} = 0; {name} < {test}; {name}++)", f"while ({test})", "do"]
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
            lambda: self.static_variable(["__shared__", "static const", "static constexpr"]),
        ]
        if depth > 0 and self.random.random() < 0.3:
            self.random.choice([self.choice, self.choice, self.loop, self.loop, self.switch, self.skip])(
                depth
            )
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
        self.lines.append(f"{head} {name}({', '.join([*written, 'int n = 1', 'int *p = 0'])}) {{")
        self.exits = ["return;" if is_kernel else f"return {self.value(result, 1)};"]
        for _ in range(random.randint(1, 4)):
            self.statement(DEPTH)
        self.lines += [f"{self.call_of(callee, 1)};" for callee in self.callees] if is_kernel else self.exits
        self.lines.append("}")
        self.variables = outer
        self.callees.append(Callee(name, result, shapes))


def generate(random: Random) -> str:
    program = Program(random)
    for _ in range(random.randint(0, 2)):
        program.static_variable(["__device__", "__constant__", "constexpr", "static __device__"])
    for _ in range(random.randint(0, 2)):
        program.function(is_kernel=False)
    program.function(is_kernel=True)
    return "\n".join(program.lines) + "\n"
