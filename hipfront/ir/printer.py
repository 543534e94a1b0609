"""Writes a module as LLVM 23's text, or as LLVM 22's.

LLVM 22 spells floating-point constants and a few attributes in another way, and has no fast-math flags on a
conversion from an integer. A module that was shared may also hold llvmlite's own objects, which print
themselves.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

from llvmlite import ir

from hipfront.ir import editing
from hipfront.ir import instructions as i
from hipfront.ir.attributes import AttrSet
from hipfront.ir.constants import Float, Int, Literal
from hipfront.ir.module import (
    NEWEST_LLVM,
    Function,
    FunctionArgument,
    GlobalValue,
    GlobalVariable,
    Linkage,
    Module,
    Visibility,
)
from hipfront.ir.operations import FAST, Convention, Op, TailKind, spell_flags
from hipfront.ir.types import PTR, PointerType, Type, quote
from hipfront.ir.values import Constant, Value
from hipfront.source.stack import deeper

WITHOUT_MATH_FLAGS_IN_LLVM22: Final = (Op.SITOFP, Op.UITOFP)
_USUAL_ALIGNMENTS: Final = {1 << power: f", align {1 << power}" for power in range(8)}


class Printer:
    def __init__(self, module: Module | None) -> None:
        self.is_llvm22 = module is not None and module.llvm_version < NEWEST_LLVM
        self.is_shared = module is not None and module.is_shared
        self._floats: dict[str, Float] = {}

    def attrs(self, attrs: AttrSet) -> str:
        return attrs.llvm22_text if self.is_llvm22 else attrs.text

    def constant(self, value: Constant) -> Constant:
        """Its text may have to be worked out again: for LLVM 22, or since a global has been renamed."""
        if isinstance(value, Float) and self.is_llvm22:
            return self._floats.get(value.typed) or self._floats.setdefault(value.typed, value.for_llvm22())
        if isinstance(value, Int) or not isinstance(value, Literal) or not value.parts:
            return value
        parts = deeper(4, self._constants, value.parts)
        is_same = all(new is old for new, old in zip(parts, value.parts, strict=True))
        return value if is_same and not self.is_shared else value.with_parts(parts)

    def _constants(self, values: Sequence[Constant]) -> list[Constant]:
        return [self.constant(value) for value in values]

    def _respelled(self, operands: list[Value]) -> list[Value]:
        for operand in operands:
            if isinstance(operand, Literal) and not isinstance(operand, Int):
                return [self.constant(one) if isinstance(one, Literal) else one for one in operands]
        return operands

    def instruction(self, instruction: i.Instruction) -> str:
        if self.is_shared:
            editing.take_edits(instruction)
            given: list[Any] = instruction.operands
            operands = self._respelled([editing.as_value(operand) for operand in given])
            return _RULES[type(instruction)](self, instruction, operands) + _added_metadata(instruction, ", ")
        operands = self._respelled(instruction.operands) if self.is_llvm22 else instruction.operands
        text = _RULES[type(instruction)](self, instruction, operands)
        for attachment in instruction.attachments:
            text = f"{text}, !{_word(attachment.kind)} {attachment.node.ref}"
        return text

    def block(self, block: Any) -> str:
        lines = [(block.ref if isinstance(block, i.Block) else block.get_reference())[1:] + ":"]
        code: list[object] = block.instructions
        for item in code:
            lines.append(self.instruction(item) if isinstance(item, i.Instruction) else _added_code(item))
        return "\n  ".join(lines)

    def argument(self, argument: FunctionArgument, is_named: bool = True) -> str:
        text = f"{argument.type.text} {self.attrs(argument.attrs)}"
        return text + argument.ref if is_named and argument.ref else text[:-1]

    def body(self, function: Function) -> str:
        function.number_temporaries()
        blocks: list[Any] = function.blocks
        return "\n\n".join([self.block(block) for block in blocks])

    def function(self, function: Function) -> list[str]:
        """Its lines. The body counts as one, so that it is not copied."""
        if self.is_shared:
            editing.take_edits(function)
        body = function.printed_body or self.body(function)
        arguments = [self.argument(argument, bool(body)) for argument in function.args]
        if function.variadic:
            arguments.append("...")
        words = [
            f"{_linkage(function)}{_convention(function.convention)}{self.attrs(function.result_attrs)}"
            f"{function.result.text} {function.ref}({', '.join(arguments)})"
        ]
        if function.unnamed_addr:
            words.append("unnamed_addr")
        if function.group.ref:
            words.append(function.group.ref)
        head = " ".join(words + _placement(function))
        if function.preferred_align and not self.is_llvm22:
            head += f" prefalign({function.preferred_align})"
        metadata = _added_metadata(function, " ") if self.is_shared else ""
        if not body:
            return [f"declare{metadata} {head}"]
        if function.subprogram:
            metadata += f" !dbg {function.subprogram.ref}"
        if function.argument_names:
            metadata += f" !kernel_arg_name {function.argument_names.ref}"
        return [f"define {head}{metadata} {{", body, "}"]

    def variable(self, variable: GlobalVariable) -> str:
        value, words = variable.initial_value, []
        if value and (self.is_llvm22 or self.is_shared):
            value = self.constant(value)
        if variable.unnamed_addr:
            words.append("unnamed_addr")
        if variable.addrspace:
            words.append(f"addrspace({variable.addrspace})")
        if variable.externally_initialized:
            words.append("externally_initialized")
        words.append("constant" if variable.global_constant else "global")
        words.append(value.typed if value else variable.value_type.text)
        external = "external " if not value and variable.linkage_type is Linkage.EXTERNAL else ""
        text = ", ".join([" ".join(words), *_placement(variable)])
        metadata = _added_metadata(variable, ", ") if self.is_shared else ""
        return f"{variable.ref} = {external}{_linkage(variable)}{text}{metadata}"

    def _symbol(self, symbol: object) -> list[str]:
        if isinstance(symbol, Function):
            return self.function(symbol)
        if isinstance(symbol, GlobalVariable):
            return [self.variable(symbol)]
        if not isinstance(symbol, ir.Function) or not symbol.blocks:
            return [str(symbol).rstrip()]
        head: list[str] = []
        symbol.descr_prototype(head)
        return ["".join(head) + "{", *[self.block(block) for block in symbol.blocks], "}"]

    def lines(self, module: Module) -> list[str]:
        """Of the whole text, which ends in an empty one. A function's body counts as one."""
        symbols: list[Any] = list(module.globals.values())
        sections = [
            [
                f"; ModuleID = '{quote(module.name)[1:-1]}'",
                f"source_filename = {quote(module.name)}",
                f'target datalayout = "{module.data_layout}"',
                f'target triple = "{module.triple}"',
            ],
            [f"module asm {quote(line)}" for line in module.assembly],
            [struct.get_declaration() for struct in module.context.identified_types.values()],
            [f"${s.ref[1:]} = comdat any" for s in symbols if isinstance(s, GlobalValue) and s.has_comdat],
            [self._symbol(symbol)[0] for symbol in symbols if not isinstance(symbol, ir.Function)],
            *[self._symbol(symbol) for symbol in symbols if isinstance(symbol, ir.Function)],
            [f"attributes {group.ref} = {{ {self.attrs(group)}}}" for group in module.groups.values()],
            [
                f"!{name} = !{{{', '.join([node.get_reference() for node in named.operands])}}}"
                for name, named in module.namedmetadata.items()
            ],
            [str(node) for node in module.metadata],
        ]
        return [line for section in sections if section for line in (*section, "")]


def spell(value: Value) -> str:
    """The text of one part of a module."""
    printer = Printer(value.parent if isinstance(value, GlobalValue) else _module_of(value))
    if isinstance(value, i.Instruction):
        return printer.instruction(value)
    if isinstance(value, FunctionArgument):
        if printer.is_shared:
            editing.take_edits(value.parent)
        return printer.argument(value)
    if isinstance(value, Function):
        return "\n".join(printer.function(value)) + "\n"
    return printer.variable(value) if isinstance(value, GlobalVariable) else printer.block(value)


def _module_of(local: Any) -> Any:
    """Only in a shared module does a local value know where it is."""
    return local.parent.module if hasattr(local, "parent") else None


def _added_metadata(holder: Any, separator: str) -> str:
    return "".join([f"{separator}!{kind} {node.get_reference()}" for kind, node in holder.metadata.items()])


def _added_code(instruction: Any) -> str:
    """llvmlite's `alloca` gives a generic pointer, which on AMD's chips takes a cast from the stack's."""
    instruction._clear_string_cache()  # its operands may have new numbers
    stack = instruction.module.stack_pointer
    if not isinstance(instruction, ir.AllocaInstr) or stack is PTR:
        return str(instruction)
    count = [editing.as_value(operand) for operand in instruction.operands]
    name = "%" + quote(instruction.name + " on the stack")
    alloca = i.AllocaInst(stack, name, Type(str(instruction.allocated_type)), instruction.align, count)
    cast = i.CastInst(PTR, instruction.get_reference(), Op.ADDRSPACECAST, [alloca])
    return f"{alloca}{_added_metadata(instruction, ', ')}\n  {cast}"


def _linkage(symbol: GlobalValue) -> str:
    text = "" if symbol.linkage_type is Linkage.EXTERNAL else f"{symbol.linkage_type} "
    if symbol.is_local:
        return text
    if symbol.visibility is not Visibility.DEFAULT:
        return f"{text}{symbol.visibility} "
    return text + "dso_local " if symbol.is_dso_local else text


def _convention(convention: Convention) -> str:
    return "" if convention is Convention.C else f"{convention} "


def _placement(symbol: GlobalValue) -> list[str]:
    words = [f"section {quote(symbol.section)}"] if symbol.section else []
    if symbol.has_comdat:
        words.append("comdat")
    if symbol.align:
        words.append(f"align {symbol.align}")
    return words


def _word(member: str) -> str:
    """Compiled code formats an enum's member slowly, unless it is taken for the string that it is."""
    return member


def _listed(operands: list[Value]) -> str:
    return ", ".join([f"{value.type.text} {value.ref}" for value in operands])


def _alignment(align: int | None) -> str:
    return (_USUAL_ALIGNMENTS.get(align) or f", align {align}") if align else ""


def _result(instruction: i.Instruction) -> str:
    return instruction.ref + " = " if instruction.ref else ""


def _plain(p: Printer, instruction: i.Instruction, operands: list[Value]) -> str:
    flags = spell_flags(instruction.flag_set)
    return f"{_result(instruction)}{_word(instruction.opcode)} {flags}{_listed(operands)}"


def _alloca(p: Printer, alloca: i.AllocaInst, operands: list[Value]) -> str:
    assert isinstance(alloca.type, PointerType)
    count = f", {operands[0].typed}" if operands else ""
    space = f", addrspace({alloca.type.addrspace})" if alloca.type.addrspace else ""
    return f"{alloca.ref} = alloca {alloca.allocated_type.text}{count}{_alignment(alloca.align)}{space}"


def _synchronisation(access: i.MemoryInst) -> str:
    scope = f" syncscope({quote(access.sync_scope)})" if access.sync_scope else ""
    return f"{scope} {access.order}"


def _qualifiers(access: i.MemoryInst, shows_atomic: bool = True) -> str:
    volatile = " volatile" if access.volatile else ""
    return " atomic" + volatile if shows_atomic and access.order is not None else volatile


def _manner(access: i.MemoryInst, second_order: str = "") -> str:
    align = _alignment(access.align)
    return align if access.order is None else f"{_synchronisation(access)}{second_order}{align}"


def _load(p: Printer, load: i.LoadInst, operands: list[Value]) -> str:
    pointer, qualifiers, manner = operands[0], _qualifiers(load), _manner(load)
    return f"{load.ref} = load{qualifiers} {load.type.text}, {pointer.type.text} {pointer.ref}{manner}"


def _store(p: Printer, store: i.StoreInst, operands: list[Value]) -> str:
    value, pointer, qualifiers, manner = operands[0], operands[1], _qualifiers(store), _manner(store)
    return f"store{qualifiers} {value.type.text} {value.ref}, {pointer.type.text} {pointer.ref}{manner}"


def _update(p: Printer, update: i.AtomicUpdateInst, operands: list[Value]) -> str:
    qualifiers = _qualifiers(update, shows_atomic=False)
    return f"{_result(update)}atomicrmw{qualifiers} {update.update} {_listed(operands)}{_manner(update)}"


def _exchange(p: Printer, exchange: i.CompareExchangeInst, operands: list[Value]) -> str:
    qualifiers = (" weak" if exchange.is_weak else "") + _qualifiers(exchange, shows_atomic=False)
    manner = _manner(exchange, f" {exchange.failure_order}")
    return f"{_result(exchange)}cmpxchg{qualifiers} {_listed(operands)}{manner}"


def _fence(p: Printer, fence: i.FenceInst, operands: list[Value]) -> str:
    return "fence" + _synchronisation(fence)


def _cast(p: Printer, cast: i.CastInst, operands: list[Value]) -> str:
    value, flags = operands[0], cast.flag_set
    if p.is_llvm22 and flags and cast.opcode in WITHOUT_MATH_FLAGS_IN_LLVM22:
        flags -= FAST
    opcode = _word(cast.opcode)
    return f"{cast.ref} = {opcode} {spell_flags(flags)}{value.type.text} {value.ref} to {cast.type.text}"


def _binary(p: Printer, binary: i.BinaryInst, operands: list[Value]) -> str:
    left, right, flags = operands[0], operands[1], spell_flags(binary.flag_set)
    return f"{binary.ref} = {_word(binary.opcode)} {flags}{left.type.text} {left.ref}, {right.ref}"


def _compare(p: Printer, compare: i.CompareInst, operands: list[Value]) -> str:
    left, right = operands
    opcode, flags, predicate = _word(compare.opcode), spell_flags(compare.flag_set), _word(compare.predicate)
    return f"{compare.ref} = {opcode} {flags}{predicate} {left.type.text} {left.ref}, {right.ref}"


def _element_pointer(p: Printer, pointer: i.ElementPointerInst, operands: list[Value]) -> str:
    flags = spell_flags(pointer.flag_set)
    return f"{pointer.ref} = getelementptr {flags}{pointer.source_etype.text}, {_listed(operands)}"


def _member(p: Printer, member: i.MemberInst, operands: list[Value]) -> str:
    return ", ".join([_plain(p, member, operands), *[str(index) for index in member.indices]])


def _call(p: Printer, call: i.CallInst, operands: list[Value]) -> str:
    callee, arguments = operands[0], []
    for index in range(1, len(operands)):
        value = operands[index]
        attrs = p.attrs(call.argument_attrs[index - 1]) if call.argument_attrs else ""
        arguments.append(f"{value.type.text} {attrs}{value.ref}")
    type = (call.callee_type or call.type).text
    if isinstance(callee.type, PointerType) and callee.type.addrspace:
        type = f"addrspace({callee.type.addrspace}) {type}"
    opcode = "call" if call.tail_kind is TailKind.NONE else f"{call.tail_kind} call"
    words = f"{spell_flags(call.flag_set)}{_convention(call.convention)}{p.attrs(call.result_attrs)}"
    space, group = " " if call.group.ref else "", call.group.ref
    return f"{_result(call)}{opcode} {words}{type} {callee.ref}({', '.join(arguments)}){space}{group}"


def _assumption(p: Printer, call: i.AlignmentAssumption, operands: list[Value]) -> str:
    return f'call void {operands[0].ref}(i1 true) [ "align"({_listed(operands[1:])}) ]'


def _phi(p: Printer, phi: i.PhiInst, operands: list[Value]) -> str:
    entries = [f"[ {operands[n].ref}, {operands[n + 1].ref} ]" for n in range(0, len(operands), 2)]
    return f"{phi.ref} = phi {spell_flags(phi.flag_set)}{phi.type.text} {', '.join(entries)}"


def _branch(p: Printer, branch: i.BranchInst, operands: list[Value]) -> str:
    return "br label " + operands[0].ref


def _conditional_branch(p: Printer, branch: i.ConditionalBranchInst, operands: list[Value]) -> str:
    return f"br i1 {operands[0].ref}, label {operands[1].ref}, label {operands[2].ref}"


def _return(p: Printer, ret: i.ReturnInst, operands: list[Value]) -> str:
    return "ret " + operands[0].typed if operands else "ret void"


def _unreachable(p: Printer, end: i.UnreachableInst, operands: list[Value]) -> str:
    return "unreachable"


def _switch(p: Printer, switch: i.SwitchInst, operands: list[Value]) -> str:
    arms = "".join([f"    {_listed(operands[n : n + 2])}\n" for n in range(2, len(operands), 2)])
    return f"switch {_listed(operands[:2])} [\n{arms}  ]"


_RULES: Final[dict[type, Callable[[Printer, Any, list[Value]], str]]] = {
    i.Instruction: _plain,
    i.AllocaInst: _alloca,
    i.LoadInst: _load,
    i.StoreInst: _store,
    i.AtomicUpdateInst: _update,
    i.CompareExchangeInst: _exchange,
    i.FenceInst: _fence,
    i.CastInst: _cast,
    i.BinaryInst: _binary,
    i.IntCompareInst: _compare,
    i.FloatCompareInst: _compare,
    i.SelectInst: _plain,
    i.ElementPointerInst: _element_pointer,
    i.ExtractElementInst: _plain,
    i.InsertElementInst: _plain,
    i.ShuffleInst: _plain,
    i.ExtractValueInst: _member,
    i.InsertValueInst: _member,
    i.CallInst: _call,
    i.AlignmentAssumption: _assumption,
    i.PhiInst: _phi,
    i.BranchInst: _branch,
    i.ConditionalBranchInst: _conditional_branch,
    i.ReturnInst: _return,
    i.UnreachableInst: _unreachable,
    i.SwitchInst: _switch,
}
