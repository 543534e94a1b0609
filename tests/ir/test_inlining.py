"""The always-inliner. What is expected here is what Clang 23 does."""

import re

import llvmlite.ir
import pytest

import hipfront

PRELUDE = """
#define INLINE __device__ inline __attribute__((always_inline))
__device__ int outside(int);
INLINE int one() { return 1; }
extern "C" __device__ int first() { return one(); }
"""


def compile(source):
    return hipfront.compile(PRELUDE + source, "gfx942").module


def caller(helpers, body):
    """A function with this body, from a module that is whole: no operand is left behind in a callee."""
    function = compile(f'{helpers}\nextern "C" __device__ int f(int *p) {{ {body} }}').get_global("f")
    own = [*function.args, *function.blocks, *[i for i in function.instructions if i.ref]]
    assert len({value.ref for value in own}) == len(own)
    assert {o for i in function.instructions for o in i.operands if o.ref.startswith("%")} <= set(own)
    return function


def opnames(function):
    return [i.opname for i in function.instructions]


def callees(function):
    return [i.callee.name for i in function.instructions if i.opname == "call"]


def test_nested_calls_are_inlined_in_either_order_of_definition():
    helpers = """INLINE int late(int); INLINE int early(int a) { return late(a); }
                 INLINE int late(int a) { return outside(a) + one(); }"""
    function = caller(helpers, "return early(1) + late(2);")
    assert callees(function) == ["_Z7outsidei"] * 2
    assert not {"_Z4latei", "_Z5earlyi", "_Z3onev"} & function.parent.globals.keys()
    assert "comdat" not in str(function.parent)


@pytest.mark.parametrize(
    ("helpers", "body"),
    [
        ("__device__ __attribute__((always_inline)) int g(int a) { return a; }", "return g(1);"),
        ("INLINE int g(int a) { return a; }", "int (*q)(int) = g; return g(1);"),
        ("INLINE int g(int a) { return a; } __device__ int (*table[])(int) = {g};", "return g(1);"),
    ],
    ids=["external", "address in code", "address in data"],
)
def test_a_function_that_is_still_needed_stays(helpers, body):
    function = caller(helpers, body)
    assert callees(function) == []
    assert function.parent.get_global("_Z1gi").blocks


def test_recursion_is_not_inlined():
    assert callees(caller("INLINE int g(int a) { return a ? g(a - 1) : 0; }", "return g(3);")) == ["_Z1gi"]


def test_mutual_recursion_ends():
    helpers = """INLINE int h(int); INLINE int g(int a) { return a ? h(a - 1) : 0; }
                 INLINE int h(int a) { return a ? g(a - 1) : 1; }"""
    function = caller(helpers, "return g(3);")
    assert callees(function) == callees(function.parent.get_global("_Z1hi")) == ["_Z1hi"]


def test_flatten_inlines_one_level_and_respects_noinline():
    module = compile("""
        __device__ int g(int a) { return outside(a); }
        __device__ int h(int a) { return g(a); }
        __device__ __attribute__((noinline)) int kept(int a) { return a; }
        extern "C" __device__ __attribute__((flatten)) int f() { return h(1) + kept(2); }""")
    assert callees(module.get_global("f")) == ["_Z1gi", "_Z4kepti"]


def test_allocas_move_to_the_entry_with_the_first_call_first():
    function = caller("INLINE int g(int a) { return a; }", "if (*p) return g(10); return g(20);")
    homes = {i.operands[0].ref: i.operands[1] for i in function.instructions if i.opname == "store"}
    assert function.blocks[0].instructions[:2] == [homes["10"].operands[0], homes["20"].operands[0]]


def test_a_phi_names_the_block_in_which_the_copy_ends():
    function = caller("INLINE int g(int a) { if (a) return 3; return 4; }", "return *p ? g(1) : g(2);")
    (phi,) = [i for i in function.instructions if i.opname == "phi"]
    assert {block for _, block in phi.entries} == {branch.parent for branch in phi.parent.users}


def test_constant_branches_are_pruned():
    helpers = """INLINE int g() {
        switch (one()) { case 0: outside(0); case 1: if (!one()) outside(1); }
        return 5; }"""
    assert opnames(caller(helpers, "return g();"))[-2:] == ["store", "ret"]


def test_code_after_a_call_that_never_returns_is_unreachable():
    function = caller("INLINE int g() { for (;;) outside(0); }", "return g();")
    assert str(function.blocks[-1].terminator) == "ret i32 poison"
    assert function.blocks[-1].users == []


@pytest.mark.parametrize(
    ("expression", "gone"),
    [
        ("a * one()", "mul"),
        ("(a & 7) % 8", "srem"),
        ("(unsigned)a >> 24 & 255", "and"),
        ("(int)(long)a", "trunc"),
        ("__builtin_amdgcn_workitem_id_x() < 1024", "icmp"),
        ("(float)a * 1.0f", "fmul"),
        ("__builtin_popcount(one())", "call"),
    ],
)
def test_only_the_copy_is_simplified(expression, gone):
    definition = f"int g(int a) {{ return {expression}; }}"
    assert gone not in opnames(caller("INLINE " + definition, "return g(1);"))
    if gone != "call":
        assert gone in opnames(compile("__device__ " + definition).get_global("_Z1gi"))


@pytest.mark.parametrize(("space", "is_folded"), [("constexpr", True), ("__device__", False)])
def test_only_a_constant_table_is_read_early(space, is_folded):
    helpers = f"INLINE int g() {{ static {space} int table[] = {{4, 5}}; return table[one()]; }}"
    assert (str(caller(helpers, "return g();").blocks[-1].terminator) == "ret i32 5") == is_folded


def test_each_copy_has_its_own_alias_scope():
    helpers = """INLINE void g(int *__restrict q) { *q = 1; } INLINE void h(int *q) { g(q); }
                 extern "C" __device__ void before(int *q) { g(q); }"""
    function = caller(helpers, "h(p); h(p); return 0;")
    declared = re.findall(r"scope\.decl\(metadata (!\d+)\)", str(function))
    assert len(set(declared)) == 2
    # Once the pointer is stored, any pointer that is loaded may be it.
    assert len(re.findall(r"store i32 1, [^!\n]*\n", str(function))) == 2
    assert re.findall(r"!noalias (!\d+)", str(function)) == [scope for scope in declared for _ in range(2)]


def test_a_dynamic_alloca_is_freed_when_the_copy_ends():
    function = caller("INLINE int g(int n) { return *(int *)__builtin_alloca(n); }", "return g(8);")
    assert callees(function) == ["llvm.stacksave.p5", "llvm.stackrestore.p5"]


def test_the_result_attributes_pass_to_the_call_that_makes_it():
    helpers = 'extern "C" __device__ int *get(); INLINE int &g() { return *get(); }'
    assert "call noundef nonnull align 4 dereferenceable(4) ptr @get" in str(caller(helpers, "return g();"))


def test_an_endless_loop_takes_mustprogress_from_the_caller():
    assert "mustprogress" in caller("", "return one();").attributes
    assert "mustprogress" not in caller("INLINE void g() { while (1) {} }", "g(); return 0;").attributes


def test_the_result_reads_as_an_llvmlite_module():
    function = caller("", "return outside(one());")
    (call,) = [i for block in function.blocks for i in block.instructions if i.opname == "call"]
    assert isinstance(call, llvmlite.ir.Instruction)
    assert (call.function, call.module) == (function, function.module)
    assert call.callee.is_declaration
    assert [str(argument) for argument in call.args] == ["i32 1"]
    assert [argument.name for argument in function.args] == ["p"]
