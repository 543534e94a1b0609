"""Sources whose cost could grow faster than their length, each at a size where that would show."""

from collections.abc import Callable
from typing import Final

_TAG: Final = "template <int> struct Tag { int value; };\n"


def _each(piece: str, count: int, between: str = "\n", step: int = 1) -> str:
    return between.join(piece.format(n=n, next=n + 1) for n in range(0, count, step))


def _kernel(body: str, parameter: str = "int *p") -> str:
    return f"\n__global__ void k({parameter}) {{\n{body}\n}}\n"


def reversed_list(count: int) -> str:
    declarations = """template <class...> struct List {};
template <class From, class To> struct Reverse;
template <class... To> struct Reverse<List<>, List<To...>> { using type = List<To...>; };
template <class Head, class... From, class... To> struct Reverse<List<Head, From...>, List<To...>> {
  using type = typename Reverse<List<From...>, List<Head, To...>>::type;
};"""
    tags = _each("Tag<{n}>", count, ", ")
    return _TAG + declarations + _kernel(f"Reverse<List<{tags}>, List<>>::type list; *p = sizeof list;")


def partial_specialisations(count: int) -> str:
    special = _each("template <class T> struct Pick<{n}, T> {{ static constexpr int value = {n}; }};", count)
    uses = _each("p[{n}] = Pick<{n}, int>::value;", count)
    return "template <int N, class T> struct Pick;\n" + special + _kernel(uses)


def using_directives(count: int) -> str:
    spaces = _each("namespace n{n} {{ constexpr int v{n} = {n}; }} using namespace n{n};", count)
    return spaces + _kernel(_each("p[{n}] = v{n};", count))


def recursive_tuple(count: int) -> str:
    declarations = """template <class...> struct Tuple {};
template <class Head, class... Rest> struct Tuple<Head, Rest...> : Tuple<Rest...> { Head head; };
template <int N, class Head, class... Rest> __device__ auto &get(Tuple<Head, Rest...> &tuple) {
  if constexpr (N == 0) return tuple.head;
  else return get<N - 1>(static_cast<Tuple<Rest...> &>(tuple));
}"""
    parameter = f"Tuple<{_each('Tag<{n}>', count, ', ')}> *p"
    return _TAG + declarations + _kernel(f"get<{count - 1}>(*p).value = 1;", parameter)


def names_in_a_lambda(count: int) -> str:
    """They are in a list, since a sum of as many terms overflows Clang's stack."""
    body = f"int all[] = {{x{', a' * count}}}; return all[x];"
    return _kernel(f"int a = p[0]; auto pick = [&](auto x) {{ {body} }}; *p = pick(p[1]);")


def overloads(count: int) -> str:
    functions = _each("__device__ int f(Tag<{n}>) {{ return {n}; }}", count)
    return _TAG + functions + _kernel(_each("p[{n}] = f(Tag<{n}>());", count, step=10))


def base_classes(count: int) -> str:
    chain = _each("struct B{next} : B{n} {{ int m{next}; }};", count)
    return "struct B0 { int m0; };\n" + chain + _kernel("p->m0 = 1;", f"B{count} *p")


def gotos(count: int) -> str:
    return _kernel(_each("int v{n};", count) + _each("if (p[{n}]) goto end;", count) + "end:;")


def returns(count: int) -> str:
    body = _each("Pair v{n};", count) + _each("if (p[{n}]) return v{n};", count)
    return f"struct Pair {{ int a, b; }};\n__device__ Pair f(int *p) {{\n{body}\nreturn v0; }}\n"


SHAPES: Final[dict[str, Callable[[], str]]] = {
    "Reversing a list of 700 types": lambda: reversed_list(700),
    "2,500 partial specialisations": lambda: partial_specialisations(2500),
    "1,800 using-directives": lambda: using_directives(1800),
    "A recursive tuple of 300": lambda: recursive_tuple(300),
    "10,000 names in a generic lambda": lambda: names_in_a_lambda(10_000),
    "2,000 overloads": lambda: overloads(2000),
    "A chain of 2,000 bases": lambda: base_classes(2000),
    "3,000 `goto`s among as many variables": lambda: gotos(3000),
    "3,000 `return`s of as many variables": lambda: returns(3000),
}
