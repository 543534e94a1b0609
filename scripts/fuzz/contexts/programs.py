"""The order of a program: templates, then other declarations and pragmas, then the uses."""

import re
from dataclasses import replace
from random import Random
from typing import Final

from scripts.fuzz.contexts.bodies import Bodies, Use
from scripts.fuzz.contexts.holders import HOLDERS, LIBRARY_ROUTES, ROUTES, Holder
from scripts.fuzz.contexts.scopes import Scope, Side, Storage, Variable
from scripts.fuzz.seeds import Seed

# This stands in for hip_runtime.h, on which Clang would spend most of the time.
PRELUDE: Final = """\
struct dim3 { unsigned x, y, z; constexpr dim3(unsigned x = 1, unsigned y = 1) : x(x), y(y), z(1) {} };
extern "C" int hipConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);
extern "C" int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);
#define LAUNCH(kernel, ...) kernel<<<1, 1>>>(__VA_ARGS__)
constexpr int limit = 255;
constexpr int twice(int n) { return 2 * n; }
struct Pair { char a; long b; };
struct Range { int a[2]; constexpr int *begin() { return a; } constexpr int *end() { return a + 2; } };
struct Counted { short n = 0; constexpr Counted() {} constexpr Counted(const Counted &c) : n(c.n + 1) {} };
template <class X> __host__ __device__ X by_value(X x) { return x; }
template <class X> __host__ __device__ X by_reference(const X &x) { return x; }
template <class X> __device__ X clip(X x) { return x; }
template <class X> X clip(const X &x) { return x; }
void take(const void *);
template <class X> __global__ void show(X x) {}
template <int N> __global__ void size() {}
template <class X> __global__ void apply(X x, double *o) { *o = x(1); }
template <class X> void forward(X x) { apply<<<1, 1>>>(x, nullptr); }
"""
LIBRARY: Final = "#include <algorithm>\n#include <memory>\n#include <vector>"
# To read the library Clang needs a host target, which aligns large arrays. Our headers define more functions.
SHOWS_HEADERS: Final = re.compile(r"\bvirtual\b|\b(?:long|double) \w+\[")
LIBRARY_SHARE: Final = 0.03
TARGETS: Final = [
    "-target-cpu gfx942",
    "-target-cpu gfx1100",
    "-target-cpu gfx942 -O3 -disable-llvm-passes",
    "-target-cpu gfx90a -ffp-contract=on",
    "-triple nvptx64-nvidia-cuda -target-cpu sm_90a -x cuda",
]
MEMBERS: Final = (Variable("m0", storage=Storage.MEMBER), Variable("m1", storage=Storage.MEMBER))
EXTRA_VARIABLES: Final = {
    "BODY": (),
    "GENERIC": (),
    "METHOD": MEMBERS,
    "VARIADIC": (Variable("pack", storage=Storage.PACK),),
}
PARAMETERS: Final = (Variable("n", is_writable=True), Variable("o", "{}[1]", is_writable=True))
# Where the uses go. Each has the PARAMETERS.
HOST_FUNCTIONS: Final = [
    "double $f(int n, double *o) @",
    "static inline auto $f(int n, double *o) @",
    'extern "C" double $f(int n, double *o) @',
    "namespace $n {\ndouble $f(int n, double *o) @\n}",
    "struct $s {\nchar m0; $A m1;\ndouble f(int n, double *o) @\n};",
    "struct $s { char m0; $A m1; double f(int, double *) const; };\ndouble $s::f(int n, double *o) const @",
    "auto $f = [](int n, double *o) @;",
]
DEVICE_FUNCTIONS: Final = [
    "__device__ double $f(int n, double *o) @",
    "__device__ auto $f(int n, double *o) @\n__global__ void $k(double *o) { *o = $f(1, o); }",
    "struct $s {\nchar m0; $A m1;\n__device__ double f(int n, double *o) @\n};\n"
    "__global__ void $k($s s, double *o) { *o = s.f(1, o); }",
]


def forced(text: str) -> str:
    return f"#pragma clang force_cuda_host_device begin\n{text}\n#pragma clang force_cuda_host_device end"


class Program(Bodies):
    def __init__(self, random: Random, is_cxx20: bool) -> None:
        super().__init__(random, is_cxx20)
        self.pragma_chance = random.choice([0, 0.4, 0.8])
        self.pushed_packs = 0

    def pragma(self) -> str:
        if not self.chance(self.pragma_chance):
            return ""
        if self.chance(0.5):
            return self.float_pragma()
        size = self.random.choice([1, 2, 4, 8])
        choices = [(f"{size}", 0), ("", 0), (f"push, {size}", 1), *[("pop", -1)] * self.pushed_packs]
        arguments, change = self.random.choice(choices)
        self.pushed_packs += change
        return f"#pragma pack({arguments})"

    def emit(self, declaration: str) -> None:
        """Adds a declaration, and then those that were waiting for it."""
        self.lines += [declaration, self.pragma()]
        self.random.shuffle(self.postponed)
        for later in filter(None, self.postponed):
            self.lines += [later, self.pragma()]
        self.postponed.clear()

    def template_part(self, hole: str, scope: Scope, returns_nothing: bool) -> str:
        if hole == "PRAGMA":
            return self.pragma()
        if hole == "DEFAULT":
            return self.arithmetic(replace(scope, side=Side.BOTH))
        scope = replace(scope, variables=(Variable("t"), *EXTRA_VARIABLES[hole]))
        alias = "using T = decltype(t);" if hole == "GENERIC" else ""
        body = self.function_body(scope, alias, self.host_statement if scope.side is Side.HOST else None)
        return re.sub(r"return \w+;\n}$", "}", body) if returns_nothing else body

    def define(self, holder: Holder, side: Side) -> Use:
        is_forced, in_namespace = side is Side.BOTH and self.chance(0.4), self.chance(0.4)
        scope = Scope(side, types=("T",), in_template=True, is_forced=is_forced)
        definition, use, later = (
            text.replace("$Q", "app::" if in_namespace else "").replace("$H", scope.attributes)
            for text in self.bind(*holder)
        )
        definition = re.sub(
            r"\$([A-Z]+)", lambda hole: self.template_part(hole[1], scope, side is Side.HOST), definition
        )
        definition = f"namespace app {{\n{definition}\n}}" if in_namespace else definition
        self.emit(forced(definition) if is_forced else definition)
        self.emit(later)  # last, since nothing may be specialised after it is instantiated
        return Use(use, side, "auto $f" in holder.definition)

    def device_holder(self) -> Holder:
        """Clang gives the conversions and calls in a template's default the pragmas of its first use."""
        return self.random.choice(
            [holder for holder in HOLDERS if not (self.may_change_floats and "$DEFAULT" in holder.definition)]
        )

    def use_all(self, forms: list[str], side: Side, statements: list[str]) -> None:
        def uses(scope: Scope) -> str:
            return "\n".join(self.fill(statement, scope.deeper()) for statement in statements)

        form = self.bind(self.random.choice(forms))[0]
        scope = Scope(side, (*PARAMETERS, *(MEMBERS if "m0" in form else ())))
        text = form.replace("@", self.function_body(scope, last=uses))
        self.emit(forced(text) if side is Side.DEVICE and self.chance(0.15) else text)

    def write(self, has_library: bool) -> str:
        random = self.random
        self.lines += [LIBRARY if has_library else "", PRELUDE, self.pragma()]
        has_host = has_library or self.chance(0.55)
        for _ in range(random.randint(0, 1) if has_host else random.randint(1, 2)):
            self.holders.append(self.define(self.device_holder(), random.choice([Side.DEVICE, Side.BOTH])))
        for _ in range(random.randint(has_library, 2) if has_host else 0):
            self.routes.append(
                self.define(random.choice(LIBRARY_ROUTES if has_library else ROUTES), Side.HOST)
            )
        if self.holders:
            self.use_all(DEVICE_FUNCTIONS, Side.DEVICE, [f"$R += {use.text};" for use in self.holders])
        if has_host:
            self.use_all(HOST_FUNCTIONS, Side.HOST, [f"{{ {use.text} }}" for use in self.routes])
        return indent("\n".join(self.lines))


def indent(text: str) -> str:
    lines, depth = [], 0
    for line in filter(None, map(str.strip, text.splitlines())):
        lines.append("  " * (depth - line.startswith("}")) + line + "\n")
        depth += line.count("{") - line.count("}")
    return "".join(lines)


def generate(random: Random) -> Seed:
    is_cxx20, has_library = random.random() < 0.4, random.random() < LIBRARY_SHARE
    flags = TARGETS[0] if has_library else random.choice(TARGETS)
    source = Program(random, is_cxx20).write(has_library)
    while has_library and SHOWS_HEADERS.search(source):
        source = Program(random, is_cxx20).write(has_library)
    return Seed(source, (*flags.split(), "-std=c++20" if is_cxx20 else "-std=c++17"))
