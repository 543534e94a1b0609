"""The initialisation, linkage and address space of device variables. The expectations are Clang 23's."""

import re

import pytest

import hipfront


def definitions(source, *options):
    ir = hipfront.compile(source, options=["-target-cpu", "gfx942", *options]).ir
    return dict(re.findall(r"^@([\w.]+) = (.*)", ir, re.MULTILINE))


DYNAMIC = "dynamic initialization is not supported"
REJECTED = {
    "address of a host variable": ("long total; __device__ long *p = &total;", DYNAMIC),
    "reference to a host variable": ("long total; __constant__ long &r = total;", DYNAMIC),
    "host address in a member": ("int a[2]; struct P { int *p; }; __device__ P p = {a + 1};", DYNAMIC),
    "host address through a constant": ("int a; constexpr int *c = &a; __device__ int *p = c;", DYNAMIC),
    "address of shared memory": ("__shared__ int a; __device__ int *p = &a;", DYNAMIC),
    "member's constructor": (
        "struct A { int n; A() { n = 1; } }; struct B { A a; B() {} }; __device__ B b;",
        DYNAMIC,
    ),
    "base's constructor": (
        "struct A { int n; A() : n(1) {} }; struct B : A { B() {} }; __device__ B b;",
        DYNAMIC,
    ),
    "default member initialiser": ("struct A { int n = 1; A() {} }; __device__ A a;", DYNAMIC),
    "base's destructor": (
        "void f(); struct A { ~A() { f(); } }; struct B : A { ~B() {} }; __device__ B b;",
        DYNAMIC,
    ),
    "static local of a host function": ("void f(int n) { static __device__ int a = n; }", DYNAMIC),
    "address space": (
        "__constant__ __attribute__((address_space(4))) int a;",
        "must use default address space",
    ),
    "shared array of 4 GiB": ("__shared__ int a[1 << 30];", "too large for the address space"),
    "empty local array": ("__global__ void k() { __shared__ float a[0]; }", "zero-length arrays"),
}


@pytest.mark.parametrize(("source", "message"), REJECTED.values(), ids=REJECTED)
def test_rejected(source, message):
    with pytest.raises(hipfront.CompileError, match=message):
        definitions(source)


def test_what_may_initialize_a_device_variable():
    source = """
    const int limit = 4; __device__ int count; struct A { A() {} }; struct B : A { A more; B() {} };
    __device__ const int *p = &limit; __device__ int *q = &count; __device__ B b; __device__ int none[0];
    """
    assert {"p", "q", "b", "none"} <= definitions(source).keys()


def test_a_constant_that_points_to_the_host_stays_there():
    source = "long total; extern long *const p; long *const p = &total; extern long &r; long &r = total;"
    assert definitions(source).keys().isdisjoint(("total", "p", "r"))


def test_a_const_static_local_is_in_the_space_that_it_names():
    found = definitions(
        "__device__ const int *f(bool b) { static const __device__ int g = 1; static const int c = 2;"
        " return b ? &g : &c; }"
    )
    assert found["_ZZ1fbE1g"].startswith("internal addrspace(1) constant")
    assert found["_ZZ1fbE1c"].startswith("internal addrspace(4) constant")


@pytest.mark.parametrize(("standard", "linkage"), [("c++14", ""), ("c++17", "internal ")])
def test_a_constexpr_member_that_is_declared_again_is_emitted(standard, linkage):
    source = """
    struct A { static constexpr int n = 1; }; constexpr int A::n;
    template <int> struct B; template <> struct B<0> { static constexpr int n = 2; }; constexpr int B<0>::n;
    """
    found = definitions(source, f"-std={standard}")
    assert found["_ZN1A1nE"].startswith(f"{linkage}addrspace(4) constant i32 1")
    assert found["_ZN1BILi0EE1nE"].startswith(f"{linkage}addrspace(4) constant i32 2")


USES = {
    "initialiser": ("float *where = &v;", True),
    "inline function": ("inline void *f() { return &v; }", True),
    "instance of a template": ("template <class T> T *f() { return &v; } float *p = f<float>();", True),
    "default that is used": ("void f(float * = &v); void g() { f(); }", True),
    "default that is not": ("void f(float * = &v);", False),
    "template that is not instantiated": ("template <class T> T *f() { return &v; }", False),
    "unevaluated": ("int f() { decltype(v) w = 0; return sizeof v + w; }", False),
    "local of the same name": ("float f(float v) { return v; }", False),
    "member of the same name": ("struct S { int v; }; int f(S s) { return s.v; }", False),
}


@pytest.mark.parametrize(("source", "is_visible"), USES.values(), ids=USES)
def test_a_static_variable_is_visible_if_the_host_uses_it(source, is_visible):
    found = definitions("static __device__ float v;" + source)
    assert ("externally_initialized" in found.get("_ZL1v", "")) == is_visible
