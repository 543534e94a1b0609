"""Expressions, statements and lambdas. A statement has its own lines, so that it can be dropped."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Final, NamedTuple

from scripts.fuzz.contexts import probes
from scripts.fuzz.contexts.lambdas import Captures
from scripts.fuzz.contexts.scopes import Scope, Side, Storage, Variable

TYPES: Final = ["char", "short", "int", "int", "unsigned", "long", "float", "double"]
DEPTH: Final = 3
FLOAT_PRAGMAS: Final = [
    *(f"#pragma clang fp contract({mode})" for mode in ("on", "off", "fast")),
    *(
        f"#pragma clang fp {option}({mode})"
        for option in ("reassociate", "reciprocal")
        for mode in ("on", "off")
    ),
    *(f"#pragma STDC FP_CONTRACT {mode}" for mode in ("ON", "OFF", "DEFAULT")),
]
# In a template, Clang's conversions miss a pragma that starts a lambda and brings back the defaults.
NEVER_DEFAULT: Final = [f"#pragma clang fp {option}" for option in ("contract(off)", "reassociate(on)")]
# The declaration of `$v`, then how it is read and stored, and whether it can be assigned.
VARIABLES: Final = [
    ("$A $v = $E;", "{}", Storage.LOCAL, True),
    ("$T $v = $E;", "{}", Storage.LOCAL, True),
    ("auto $v = $E;", "{}", Storage.LOCAL, True),
    ("const $A $v = $R;", "{}", Storage.LOCAL, False),
    ("const $F $v = $N;", "{}", Storage.LOCAL, False),
    ("const $T $v = $N;", "{}", Storage.LOCAL, False),
    ("const int $v = $N;", "{}", Storage.CONSTANT, False),
    ("const long $v = sizeof($T);", "{}", Storage.CONSTANT, False),
    ("const int $v = twice($N);", "{}", Storage.CONSTANT, False),
    ("constexpr $A $v = $N;", "{}", Storage.CONSTANT, False),
    ("constexpr $T $v = $N;", "{}", Storage.CONSTANT, False),
    ("constexpr Pair $v{1, $N};", "{}.b", Storage.LOCAL, False),
    ("constexpr $A $v[2] = {1, $N};", "{}[1]", Storage.LOCAL, False),
    ("static constexpr $A $v = $N;", "+{}", Storage.STATIC, False),
    ("enum { $v = $N };", "int({})", Storage.STATIC, False),
    ("const int &$v = limit;", "{}", Storage.LOCAL, False),
    ("const $A &$v = $N;", "{}", Storage.LOCAL, False),
    ("auto &$v = $R;", "{}", Storage.LOCAL, True),
    ("auto *$v = &$R;", "(*{})", Storage.LOCAL, True),
    ("$A $v[3] = {};", "{}[2]", Storage.LOCAL, True),
    ("Pair $v{1, 2};", "{}.b", Storage.LOCAL, True),
    ("volatile $A $v = $N;", "(+{})", Storage.LOCAL, False),
    ("alignas(16) $A $v = $N;", "{}", Storage.LOCAL, True),
    ("const int *const $v = &limit;", "(*{})", Storage.LOCAL, False),
    ("constexpr auto $v = [](auto x) { return x + $N; };", "{}(1)", Storage.LOCAL, False),
    ("auto $v = [$R](auto x) { return $R + x; };", "{}(1)", Storage.LOCAL, False),
    ("Counted $v;", "{}.n", Storage.LOCAL, True),
    ("struct { char c; $T x; } $v{};", "{}.x", Storage.LOCAL, True),
]
# These need the variable itself, or may. `clip` takes a value on the device and a reference on the host.
REFERENCES: Final = ["by_reference({})", "by_value({})", "clip({})", "bool(&{name})", "($N > $E ? {0} : {0})"]
READS: Final = ["{}", "{}", "{}", "(+{})", "by_value({})", "((void){}, $N)"]
UNEVALUATED: Final = ["sizeof({})", "sizeof(decltype({}))", "noexcept({} + 1)", "sizeof(by_reference({}))"]
ARITHMETIC: Final = [
    "($F($E) * $F($E) + $F($E))",
    "($F($E) - $V * $F($E))",
    "($F($E) / $N)",
    "($E + $E)",
    "($E < $E)",
    "($E ? $V : $E)",
]


class Use(NamedTuple):
    """How to instantiate a holder. Its names are filled in, and its other holes are not."""

    text: str
    side: Side
    is_deduced: bool  # its return type


class Lambda(NamedTuple):
    text: str
    arguments: str  # with holes


class Bodies:
    def __init__(self, random: Random, is_cxx20: bool) -> None:
        self.random = random
        self.is_cxx20 = is_cxx20
        self.lines: list[str] = []  # the program so far
        self.postponed: list[str] = []  # declarations that go after the one being written
        self.holders: list[Use] = []
        self.routes: list[Use] = []
        self.names = 0
        self.may_change_floats = self.chance(0.6)
        # Each program has its own mixture, so that a common refusal does not hide every other piece.
        self.probe_weight = random.choice([0, 2, 6])
        self.lambda_weight = random.choice([0, 1, 4])

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, scope: Scope, *weighted: tuple[int, Callable[[Scope], str]]) -> str:
        weights, makers = zip(*weighted, strict=True)
        make: Callable[[Scope], str] = self.random.choices(makers, weights)[0]
        return make(scope)

    def bind(self, *texts: str) -> list[str]:
        """Fills the holes that are the same throughout a piece, whatever the scope."""
        first, second = self.random.sample(list(dict.fromkeys(TYPES)), 2)
        words = {"A": first, "B": second, "F": self.random.choice(["float", "double"]), "HD": Side.BOTH.value}

        def word(match: re.Match[str]) -> str:
            if match[1].islower() and match[1] not in words:
                words[match[1]] = self.name(match[1])
            return words.get(match[1], match[0])

        return [re.sub(r"\$([a-z]+|[A-Z]+)", word, text) for text in texts]

    def fill(self, text: str, scope: Scope) -> str:
        type_ = self.random.choice(scope.types if scope.types and self.chance(0.85) else TYPES)
        holes: dict[str, Callable[[], str]] = {
            "T": lambda: type_,
            "V": lambda: f"{type_}({self.expression(scope.deeper())})",
            "E": lambda: self.expression(scope.deeper()),
            "N": lambda: str(self.random.randint(1, 9)),
            "H": lambda: scope.attributes,
            "R": lambda: scope.result,
        }
        return re.sub(r"\$([A-Z]+)", lambda match: holes[match[1]](), self.bind(text)[0])

    def expression(self, scope: Scope) -> str:
        if scope.depth >= DEPTH:
            return self.leaf(scope)
        return self.pick(
            scope,
            (6, self.leaf),
            (2, self.arithmetic),
            (self.probe_weight, self.probe),
            (1, self.holder_use),
            (self.lambda_weight // 2, self.lambda_call),
        )

    def leaf(self, scope: Scope) -> str:
        if not scope.variables or self.chance(0.1):
            return self.fill(self.random.choice(["$N", "$N.5f", "sizeof($T)", "limit"]), scope)
        variable = self.random.choice(scope.variables)
        if variable.storage is Storage.PACK:
            return f"(0 + ... + {variable.name})" if variable.is_reachable else f"sizeof...({variable.name})"
        forms = UNEVALUATED
        if variable.storage is Storage.STATIC:
            forms = ["({})"]
        elif variable.is_readable and self.chance(0.85):
            forms = REFERENCES if variable.is_reachable and self.chance(0.3) else READS
        elif variable.storage is Storage.MEMBER:
            forms = ["sizeof({})"]
        return self.fill(
            self.random.choice(forms).format(variable.text, name=variable.name),
            replace(scope, variables=(), depth=DEPTH),
        )

    def arithmetic(self, scope: Scope) -> str:
        return self.fill(self.random.choice(ARITHMETIC), scope)

    def probe(self, scope: Scope) -> str:
        group = self.random.choice(probes.IN_TEMPLATES if scope.in_template else probes.ANYWHERE)
        return self.use_probe(self.random.choice(group), scope)

    def use_probe(self, probe: probes.Probe, scope: Scope) -> str:
        before, use, later = self.bind(*probe)
        if not scope.in_template:  # a generic lambda is instantiated before `later`, which may not change it
            scope = replace(scope, types=())
        self.lines.append(self.fill(before, scope))
        self.postponed.append(self.fill(later, scope))
        return self.fill(use, scope)

    def holder_use(self, scope: Scope) -> str:
        uses = [use for use in self.holders if use.side in (scope.side, Side.BOTH)]
        return self.fill(self.random.choice(uses).text, scope) if uses else self.leaf(scope)

    def lambda_(self, outer: Scope, side: Side, attributes: str = "", for_kernel: bool = False) -> Lambda:
        random = self.random
        captures = Captures(random, outer, by_copy_only=outer.side is Side.HOST and side is not Side.HOST)
        scope = replace(outer.deeper(), side=side, variables=captures.variables)
        for _ in range(random.choice([0, 0, 0, 1, 2])):
            name = self.name_to_shadow(scope, captures.named)
            scope = scope.declare(captures.initialise(name, self.expression(outer.deeper().deeper())))
        name, type_ = self.name_to_shadow(scope, captures.named), self.name("U")
        forms = [
            ("($A {name})", "($E)", ""),
            ("(auto {name})", "($V)", "using {type} = decltype({name});"),
            ("(const auto &{name})", "($E + 0)", "using {type} = decltype(+{name});"),
            ("(auto &&{name}, int = $N)", "($E + 0)", ""),
            ("(auto... {name})", "($E, $V)", ""),
            *([("<class {type}>({type} {name})", "($V)", "")] if self.is_cxx20 else []),
            *([] if for_kernel else [("()", "()", "")] * 2),
        ]
        parameters, arguments, alias = random.choice(forms)
        if "{name}" in parameters:
            scope = scope.declare(
                Variable(name, storage=Storage.PACK if "..." in parameters else Storage.LOCAL)
            )
        if "{type}" in parameters + alias:
            scope = replace(scope, types=(*scope.types, type_))
        specifiers = ["mutable" if captures.is_mutable else "", random.choice(["", "", "noexcept", "-> $F"])]
        head = " ".join(filter(None, [parameters.format(name=name, type=type_), attributes, *specifiers]))
        body = self.function_body(scope, alias.format(name=name, type=type_))
        return Lambda(f"[{', '.join(captures.items)}]{self.fill(head, scope)} {body}", arguments)

    def name_to_shadow(self, scope: Scope, taken: set[str]) -> str:
        """Sometimes the name of a variable in scope, and otherwise a new one."""
        names = [v.name for v in scope.variables if v.name not in taken and v.name != scope.result]
        return self.random.choice(names) if names and self.chance(0.3) else self.name("p")

    def local_lambda(self, scope: Scope) -> Lambda:
        if scope.side is Side.HOST:
            return self.lambda_(scope, self.random.choice([Side.HOST, Side.BOTH]))
        return self.lambda_(scope, scope.side, self.random.choice(["", "", scope.attributes]))

    def lambda_call(self, scope: Scope) -> str:
        text, arguments = self.local_lambda(scope)
        return f"({text}{self.fill(arguments, scope.deeper())})"

    def float_pragma(self, choices: Sequence[str] = FLOAT_PRAGMAS) -> str:
        return self.random.choice(choices) if self.may_change_floats else ""

    def function_body(self, scope: Scope, first: str = "", last: Callable[[Scope], str] | None = None) -> str:
        result = self.name("r")
        scope = replace(scope, result=result).declare(Variable(result, is_writable=True))
        start = f"{first}\n{self.fill('$F $R = $N;', scope)}"
        return self.block(scope, start, lambda inner: f"{last(inner) if last else ''}\nreturn {result};")

    def block(self, scope: Scope, first: str = "", last: Callable[[Scope], str] | None = None) -> str:
        is_inner_body = scope.depth > 0 and last is not None
        pragmas = NEVER_DEFAULT if is_inner_body else FLOAT_PRAGMAS
        lines = ["{", self.float_pragma(pragmas) if self.chance(0.08) else "", first]
        for _ in range(self.random.randint(0, max(1, 3 - scope.depth)) if self.lambda_weight else 0):
            declaration, scope = self.variable(scope, self.name("v"))
            lines.append(declaration)
        lines += [self.statement(scope) for _ in range(self.random.randint(1, 2))]
        return "\n".join([*lines, last(scope) if last else "", "}"])

    def variable(self, scope: Scope, name: str) -> tuple[str, Scope]:
        text, number, storage, is_writable = self.random.choice(VARIABLES)
        declaration = self.fill(text.replace("$v", name), scope.without(name).deeper())
        return declaration, scope.declare(Variable(name, number, storage, is_writable))

    def statement(self, scope: Scope) -> str:
        if scope.depth >= DEPTH - 1:
            return self.addition(scope)
        return self.pick(
            scope,
            (8, self.addition),
            (1, self.assignment),
            (1, self.branch),
            (1, self.shadowing),
            (1, self.local_class),
            (self.probe_weight // 2, self.local_declaration),
            (self.lambda_weight * 2, self.named_lambda),
            (3 if scope.side is Side.HOST else 0, self.host_statement),
        )

    def addition(self, scope: Scope) -> str:
        return f"{scope.result} += {self.expression(scope)};"

    def assignment(self, scope: Scope) -> str:
        targets = [v.text for v in scope.variables if v.is_writable and v.is_reachable]
        return f"{self.random.choice(targets)} = {self.expression(scope)};"

    def branch(self, scope: Scope) -> str:
        conditions = [
            "constexpr (sizeof($T) > 2)",
            "constexpr (sizeof($T) == 4)",
            "constexpr (false)",
            "($E + 0)",
        ]
        text = f"if {self.fill(self.random.choice(conditions), scope)} {self.block(scope.deeper())}"
        return f"{text} else {self.block(scope.deeper())}" if self.chance(0.5) else text

    def shadowing(self, scope: Scope) -> str:
        name = self.name_to_shadow(scope, set())
        if self.chance(0.5):
            declaration, inner = self.variable(scope, name)
            before = self.addition(scope)
            return self.block(inner.deeper(), f"{before}\n{declaration}")
        heads = ["for (int {0} = 0; {0} < 2; ++{0})", "for (auto {0} : Range())", "if (long {0} = 2)"]
        inner = scope.declare(Variable(name, is_writable=True)).deeper()
        return f"{self.random.choice(heads).format(name)} {self.block(inner)}"

    def local_class(self, scope: Scope) -> str:
        members = (Variable("m0", storage=Storage.MEMBER), Variable("m1", storage=Storage.MEMBER))
        outside = replace(scope.deeper(), variables=(), result="")
        head, tail, use = self.bind("struct $s {\nchar m0; $T m1;", "};", "$R += sizeof($s) + $s().f();")
        method = f"{scope.attributes} double f() {self.function_body(replace(outside, variables=members))}"
        initialised = self.fill("$F d = $E;", replace(outside, side=Side.BOTH)) if self.chance(0.3) else ""
        lines = [self.fill(head, scope), initialised, method, tail]
        if self.chance(0.3):
            lines = [f"#pragma pack(push, {self.random.choice([1, 2, 4])})", *lines, "#pragma pack(pop)"]
        return "\n".join([*lines, self.fill(use, scope)])

    def local_declaration(self, scope: Scope) -> str:
        return f"{{ {self.use_probe(self.random.choice(probes.STATEMENTS), scope)} }}"

    def named_lambda(self, scope: Scope) -> str:
        name, (text, arguments) = self.name("l"), self.local_lambda(scope)
        calls = [f"$R += {name}{arguments};"] * self.random.choice([0, 1, 1, 1, 2])
        uses = [self.fill(use, scope.deeper()) for use in (f"$R += sizeof({name});", *calls)]
        return "\n".join([f"auto {name} = {text};", *uses])

    def host_statement(self, scope: Scope) -> str:
        return self.pick(
            scope,
            (3, self.launch_of_value),
            (self.lambda_weight * 2, self.launch_of_lambda),
            (3 if self.routes else 0, self.route_use),
        )

    def route_use(self, scope: Scope) -> str:
        """Clang deduces a return type, and so finds its kernels, even for a template that is never used."""
        routes = [use for use in self.routes if not use.is_deduced]
        return f"{{ {self.fill(self.random.choice(routes).text, scope.deeper())} }}" if routes else ";"

    def launch_of_value(self, scope: Scope) -> str:
        kernel = self.name("k")
        value = self.expression(Scope(Side.DEVICE, (Variable("t"),), ("T",), depth=1))
        self.lines.append(f"template <class T> __global__ void {kernel}(T t, double *o) {{ *o = {value}; }}")
        launches = [
            "{}<<<1, 1>>>($V, nullptr);",
            "{}<<<dim3(2, 2), 64, 0, 0>>>($E, nullptr);",
            "{}<$T><<<1, 1>>>($E, nullptr);",
            "LAUNCH({}, $V, nullptr);",
            "take((const void *){}<$T>);",
            "{{ void (*$p)($T, double *) = {}; }}",
            "{{ struct $s {{ char c; $T x; $HD operator int() const {{ return x; }} }};"
            " show<<<1, 1>>>($s()); }}",
        ]
        return self.fill(self.random.choice(launches).format(kernel), scope)

    def launch_of_lambda(self, scope: Scope) -> str:
        side = self.random.choice([Side.DEVICE, Side.BOTH])
        attributes = "" if side is Side.BOTH and self.chance(0.5) else side.value
        text = self.lambda_(scope, side, attributes, for_kernel=True).text
        launches = [
            "apply<<<1, 1>>>(@, nullptr);",
            "forward(@);",
            "auto $l = @;\nstruct $s { char c; decltype($l) held; };\nshow<<<1, 1>>>($s{1, $l});",
            "auto $l = @;\napply<<<1, 1>>>($l, nullptr);\nsize<sizeof($l)><<<1, 1>>>();",
            "auto $l = @;\ntake((const void *)&apply<decltype($l)>);",
            "auto $l = @;\nshow<<<1, 1>>>($l);",
            "auto $l = @;\napply<<<1, 1>>>([=] __device__(auto x) mutable { return $l(x); }, nullptr);",
        ]
        return self.bind(self.random.choice(launches))[0].replace("@", text)
