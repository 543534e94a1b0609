"""llvmlite's own builder and classes can edit `result.module`. LLVM verifies each outcome."""

import pytest
from llvmlite import binding, ir

import hipfront

I1, I8, I32, I64 = (ir.IntType(width) for width in (1, 8, 32, 64))
FLOAT = ir.FloatType()
SOURCE = """
    typedef float pair __attribute__((ext_vector_type(2)));
    struct Point { int x; float y; long z; };
    extern "C" {
    __device__ int table[4] = {1, 2, 3, 4};
    __device__ int *cursor = table + 1;
    __device__ __attribute__((used)) int twice(int n) { return 2 * n; }
    __device__ int thrice(int n) { return 3 * n; }
    __device__ Point make(int n) { return {n, 0.1f, 2}; }
    __device__ float mix(int n, float x, pair v, float *p, int größe) {
      switch (n) { case 1: x += 1; break; case 2: x *= v.y; }
      __atomic_fetch_add(table, n, __ATOMIC_RELAXED);
      return n > 0 && x < 2 ? twice(n) : x + p[größe] + make(n).y;
    }
    __global__ void k(int *out) { *out = 1; }
    }"""


@pytest.fixture(params=["gfx942", "sm_90"])
def module(request):
    return hipfront.compile(SOURCE, request.param, ["--llvm-version=22"]).module


def verified(module):
    with binding.create_context() as context, binding.parse_assembly(str(module), context) as parsed:
        parsed.verify()
        return str(parsed)


def first(function, kind):
    return next(i for block in function.blocks for i in block.instructions if isinstance(i, kind))


def before(instruction):
    builder = ir.IRBuilder()
    builder.position_before(instruction)
    return builder


@pytest.mark.parametrize("flags", [[], ["-O3", "-disable-llvm-passes", "-ffast-math"], ["--llvm-version=22"]])
@pytest.mark.parametrize("chip", ["gfx942", "sm_90"])
def test_an_unedited_module_prints_the_same_text(chip, flags):
    result = hipfront.compile(SOURCE, chip, flags)
    assert str(result.module) == str(result.module) == result.ir


def test_every_arithmetic_method_takes_our_values(module):
    mix = module.get_global("mix")
    b, (n, x, v, p, _) = before(mix.entry_basic_block.terminator), mix.args
    for name in [
        "shl",
        "lshr",
        "ashr",
        "add",
        "sub",
        "mul",
        "udiv",
        "sdiv",
        "urem",
        "srem",
        "or_",
        "and_",
        "xor",
    ]:
        getattr(b, name)(getattr(b, name)(n, I32(1)), n.type(2))
    for name in ("fadd", "fsub", "fmul", "fdiv", "frem"):
        getattr(b, name)(FLOAT(1.5), getattr(b, name)(x, x.type(0.1), flags=["fast"]))
    for name in ("sadd", "uadd", "ssub", "usub", "smul", "umul"):
        b.extract_value(getattr(b, name + "_with_overflow")(n, n), 1)
    for name in ("not_", "neg", "bswap", "bitreverse", "ctpop"):
        getattr(b, name)(n)
    b.ctlz(n, I1(0)), b.cttz(n, I1(1)), b.fma(x, b.fneg(x), x)
    b.assume(b.select(b.icmp_signed("<", n, I32(0)), b.fcmp_ordered("<", x, x), b.icmp_unsigned("==", p, p)))
    b.trunc(n, I8), b.sext(n, I64), b.sitofp(n, x.type), b.fptoui(x, n.type), b.bitcast(x, I32)
    b.fptrunc(b.fpext(x, ir.DoubleType()), x.type), b.inttoptr(b.ptrtoint(p, I64), p.type)
    b.addrspacecast(p, ir.PointerType(addrspace=1))
    b.insert_element(b.fadd(v, v.type([1, 2])), b.extract_element(v, n), I32(0))
    b.shuffle_vector(v, v, ir.VectorType(I32, 3)([0, 3, 1]))
    assert b.bitcast(n, I32) is n
    text = verified(module)
    assert all(word in text for word in ("frem fast float %x", "llvm.fma.f32", "llvm.umul.with.overflow.i32"))


def test_every_memory_method_takes_our_pointers(module):
    mix, table, cursor = (module.get_global(name) for name in ("mix", "table", "cursor"))
    b, (n, x, _, p, _) = before(mix.entry_basic_block.terminator), mix.args
    cell = b.gep(table, [I32(0), n], inbounds=True)
    b.store(b.load(cell), b.load(cursor))
    b.store_atomic(b.load_atomic(cell, "acquire", 4), cell, "release", 4)
    b.cmpxchg(cell, b.atomic_rmw("add", cell, n, "monotonic"), n, "seq_cst")
    b.fence("acquire")
    b.store(b.load(b.gep(p, [n], source_etype=x.type), typ=x.type), p)
    ours = first(mix, ir.AllocaInstr)
    b.store(b.load(ours), ours)
    for value in (n, p):
        b.store(value, b.alloca(value.type, size=2, name="kept"))
    b.asm(ir.FunctionType(n.type, [n.type]), "", "=r,0", [n], True)
    b.comment("a remark")
    assert "store ptr %p, ptr %kept.1" in verified(module)


def test_our_structs_can_be_taken_apart_and_built(module):
    mix, make = module.get_global("mix"), module.get_global("make")
    point = module.context.get_identified_type("struct.Point")
    assert (len(point), list(point), point.packed) == (3, [I32, FLOAT, I64], False)
    b = before(mix.entry_basic_block.terminator)
    made = b.call(make, [mix.args[0]])
    b.store(b.extract_value(b.insert_value(made, FLOAT(2), 1), 1), b.gep(b.alloca(point), [I32(0), I32(1)]))
    ir.GlobalVariable(module, point, "origin").initializer = point([1, 2.0, 3])
    other = module.context.get_identified_type("other")
    other.set_body(point, I8)
    ir.GlobalVariable(module, other, "another").initializer = other(None)
    text = verified(module)
    assert "%struct.Point { i32 1, float 2.000000e+00, i64 3 }" in text
    assert "%other = type { %struct.Point, i8 }" in text


def test_our_types_and_constants_equal_llvmlites(module):
    n, x, v, p, _ = (argument.type for argument in module.get_global("mix").args)
    table = module.get_global("table")
    pairs = [(n, I32), (x, FLOAT), (v, ir.VectorType(FLOAT, 2)), (p, ir.PointerType())]
    pairs += [(table.value_type, ir.ArrayType(I32, 4)), (table.initializer.constant[2], I32(3))]
    pairs.append((module.get_global("twice").function_type, ir.FunctionType(I32, [I32])))
    for ours, theirs in pairs:
        assert (ours == theirs, theirs == ours, ours != theirs, theirs != ours) == (True, True, False, False)
        assert {theirs: 1}[ours]
    assert n != I64
    assert n.as_pointer() == p
    assert ir.IntType(32) is I32


def test_blocks_can_be_added_and_terminators_replaced(module):
    k = module.get_global("k")
    end = k.blocks[-1].terminator
    b = before(end)
    b.remove(end)
    assert not b.block.is_terminated
    with b.if_else(b.icmp_unsigned("==", k.args[0], k.args[0].type(None)), likely=False) as (then, otherwise):
        with then:
            b.call(module.get_global("twice"), [I32(1)])
        with otherwise:
            b.call(module.get_global("thrice"), [I32(2)], name="entry")
    b.ret_void()
    assert "%entry.1 = call i32 @thrice(i32 2)" in verified(module)


def test_our_switches_and_phis_take_new_edges(module):
    mix = module.get_global("mix")
    switch, phi = first(mix, ir.SwitchInstr), first(mix, ir.PhiInstr)
    seven, rest = mix.append_basic_block("seven"), mix.append_basic_block("rest")
    for block in (seven, rest):
        ir.IRBuilder(block).branch(phi.parent)
        phi.add_incoming(phi.type(1), block)
    switch.add_case(7, seven)
    switch.default = rest
    switch.set_weights([1, 2, 3, 4])
    text = verified(module)
    assert all(
        part in text for part in ("i32 7, label %seven", "label %rest [", "%seven ]", "branch_weights")
    )


def test_uses_can_be_replaced(module):
    twice = module.get_global("twice")
    product = next(i for i in twice.blocks[0].instructions if i.opname == "mul")
    shifted = before(product).shl(product.operands[1], I32(1), name="shifted")
    product.parent.instructions.remove(shifted)
    product.parent.replace(product, shifted)
    assert twice.blocks[0].terminator.return_value is shifted
    phi = first(module.get_global("mix"), ir.PhiInstr)
    phi.replace_usage(phi.incomings[0][0], FLOAT(8))
    stand_in = ir.Function(module, twice.function_type, "stand_in")
    assert len(ir.replace_all_calls(module, twice, stand_in)) == 1
    text = verified(module)
    assert all(part in text for part in ("ret i32 %shifted", "[ 8.000000e+00,", "call i32 @stand_in("))


def test_names_never_clash(module):
    mix = module.get_global("mix")
    b = before(mix.entry_basic_block.terminator)
    taken = [value.name for block in mix.blocks for value in (block, *block.instructions)]
    assert mix.args[-1].name == "größe"
    for name in [*taken, "größe", *[""] * 99]:
        b.add(mix.args[0], mix.args[0], name=name)
    mix.args[0].name = "x"
    with pytest.raises(NameError):
        ir.Function(module, mix.function_type, "table")
    ir.Function(module, mix.function_type, module.get_unique_name("mix"))
    assert "@mix.1(" in verified(module)


def test_globals_can_be_changed_and_renamed(module):
    table, twice = module.get_global("table"), module.get_global("twice")
    table.initializer, table.linkage, table.align, table.name = (
        table.value_type([9] * 4),
        "internal",
        64,
        "new",
    )
    twice.name, twice.linkage, twice.section = "doubled", "weak", "text"
    with pytest.raises(TypeError):
        table.initializer = I32(1)
    text = verified(module)
    assert "@table" not in text
    assert "@twice" not in text
    assert all(part in text for part in ("@new = internal", "[i32 9, i32 9", "align 64", "define weak"))


def test_attributes_and_flags_can_be_changed(module):
    mix, thrice = module.get_global("mix"), module.get_global("thrice")
    assert "noinline" in mix.attributes
    mix.attributes -= {"noinline", "optnone"}
    mix.attributes.add("alwaysinline")
    mix.args[3].add_attribute("noalias")
    mix.args[3].attributes.align = 16
    thrice.return_value.add_attribute("signext")
    (call,) = ir.replace_all_calls(module, module.get_global("twice"), thrice)
    call.attributes.add("noinline")
    call.tail = "tail"
    first(mix, ir.LoadInstr).align = 1
    next(i for i in thrice.blocks[0].instructions if i.opname == "mul").flags.append("nuw")
    text = verified(module)
    wanted = (
        "{ alwaysinline",
        "ptr noalias noundef align 16 %p",
        "signext i32 @thrice",
        "mul nuw nsw",
        "tail call",
    )
    assert all(part in text for part in wanted)
    assert "{ convergent noinline nounwind" in text
    assert "noinline" in thrice.attributes


def test_metadata_can_be_added_anywhere(module):
    mix = module.get_global("mix")
    node = module.add_metadata(["note", module.get_global("table"), module.metadata[0], I32(3)])
    holders = [i for block in mix.blocks for i in block.instructions] + [mix, module.get_global("table")]
    for holder in holders:
        holder.set_metadata("mine", node)
    module.add_named_metadata("llvm.ident", ["a second producer"])
    module.add_named_metadata("ours", node)
    text = verified(module)
    assert text.count("!mine") == len(holders)
    assert "a second producer" in text
    assert len(module.get_named_metadata("llvm.ident").operands) == 2


def test_a_new_function_can_use_ours(module):
    twice = module.get_global("twice")
    function = ir.Function(module, twice.ftype, "added")
    b = ir.IRBuilder(function.append_basic_block())
    slot = b.alloca(I32)
    b.store(b.call(twice, function.args), slot)
    b.ret(b.load(slot))
    assert function in module.functions
    assert "define i32 @added(" in verified(module)


def test_parts_print_and_know_their_place(module):
    mix = module.get_global("mix")
    for block in mix.blocks:
        assert str(block) in str(mix)
        for instruction in block.instructions:
            assert (instruction.parent, instruction.function, instruction.module) == (block, mix, module)
            assert str(instruction) in str(block)
    assert str(mix) in str(module)
    assert str(mix.args[0]) == "i32 noundef %n"
    assert first(mix, ir.GEPInstr).inbounds
    assert first(mix, ir.ICMPInstr).op == "sgt"
