import pytest

from hipfront.isa.errors import AssemblyError
from hipfront.isa.expressions import SymbolUse
from hipfront.isa.parser import parse
from hipfront.isa.syntax import Fields, Half, Label, NamedField, Register, RegisterFile, Special

V, S, A = RegisterFile.VGPR, RegisterFile.SGPR, RegisterFile.AGPR


def only(text):
    ((_, statement),) = parse(text)
    return statement


def test_operands_and_modifiers_are_typed():
    instruction = only("V_FMA_F16_e64 v1.h, -|s2|, neg(0.5), 3 op_sel:[0,1] clamp mul:2 dst_sel:WORD_1")
    assert (instruction.mnemonic, instruction.suffix) == ("v_fma_f16", "_e64")
    assert [(each.value, each.negated, each.absolute) for each in instruction.operands] == [
        (Register(V, 1, 1, Half.HIGH), False, False),
        (Register(S, 2), True, True),
        (0.5, True, False),
        (3, False, False),
    ]
    settings = {each.name: each.setting for each in instruction.modifiers}
    assert settings == {"op_sel": (0, 1), "clamp": None, "mul": 2, "dst_sel": "WORD_1"}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("v[0x10:16+3]", Register(V, 16, 4)),
        ("acc[2]", Register(A, 2)),
        ("a16", Register(A, 16)),
        ("scc", Special.SCC),
        ("off", Special.OFF),
        ("-1", -1),
        ("-1.5e1", -15.0),
        ("1 + 2 * 3", 7),
        ("1 + 1 << 2", 5),
        ("4 + 3 & 1", 5),
        ("-7 / 2", -3),
        ("2 > 1", -1),
        ("~0 >> 60", 15),
        ("010 + 0b11 + 'a'", 108),
        ("table@rel32@lo", SymbolUse("table", "rel32@lo")),
        ("vmcnt(1) & lgkmcnt(2 * 2)", Fields((NamedField("vmcnt", (1,)), NamedField("lgkmcnt", (4,))))),
    ],
)
def test_values(text, value):
    assert [each.value for each in only(f"op {text}").operands] == [value]


def test_labels_comments_and_several_statements():
    text = "top: s_nop 0 ; one\n\t// two\n/* three\n*/ 1: v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v3, v2\r\n"
    (first, second, third, fourth) = parse(text)
    assert (first[1], third[1]) == (Label("top"), Label("1"))
    assert (second[0].number, fourth[0].number) == (1, 4)
    assert fourth[1].dual.operands[0].value == Register(V, 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("op v[3:1]", "invalid register range"),
        ("op |v1", "expected '|'"),
        ("op 1 / 0", "division by zero"),
        ("op 0x", "invalid integer"),
        ("op " + "(" * 500, "nested too deeply"),
        ("op v0 /* open", "not a modifier|expected"),
        (".long 1", "directive"),
    ],
)
def test_mistakes(text, message):
    with pytest.raises(AssemblyError, match=message) as raised:
        list(parse("\n" + text))
    assert raised.value.line.number == 2
