"""Lets a program edit a module with llvmlite's own classes.

llvmlite keeps a parent on each value, the names in use, and containers that its users change in place: flags,
metadata, attributes, a phi's entries and a switch's cases. The compiler needs none of them, so `share` adds
them when a program asks for the module. From then on, the printer calls `take_edits` on each part before it
prints it, which brings the typed fields up to date with those containers.
"""

from __future__ import annotations

from typing import Any, Final

from llvmlite import ir
from llvmlite.ir._utils import NameScope
from llvmlite.ir.instructions import CallInstrAttributes, FastMathFlags

from hipfront.ir.attributes import NO_ATTRS, Attr, AttrKind, AttrSet, verbatim
from hipfront.ir.constants import Literal
from hipfront.ir.instructions import (
    AllocaInst,
    CallInst,
    ElementPointerInst,
    Instruction,
    PhiInst,
    SwitchInst,
)
from hipfront.ir.module import Function, GlobalVariable, Module
from hipfront.ir.operations import read_flags, spell_flags
from hipfront.ir.types import PointerType, Type
from hipfront.ir.values import Value

_PROPERTIES: Final = (AttrKind.ALIGN, AttrKind.DEREFERENCEABLE)  # llvmlite keeps these beside the set


def _filled(view: Any, attrs: AttrSet) -> Any:
    """`update` also takes the attributes that llvmlite does not know."""
    for attr in attrs.attrs:
        if attr.kind in _PROPERTIES:
            setattr(view, attr.kind, attr.value)
        else:
            view.update([attr.text])
    return view


def _edited(view: Any, type: object, attrs: AttrSet) -> tuple[Attr, ...]:
    known = {attr.text: attr for attr in attrs.attrs}
    return tuple([known.get(word) or verbatim(word) for word in view._to_list(type)])


def _tell_pointee(pointer: Value, pointee: Type) -> None:
    assert isinstance(pointer.type, PointerType)
    pointer.type = pointee.as_pointer(pointer.type.addrspace)


def _share_instruction(instruction: Instruction) -> None:
    view: Any = instruction
    view.metadata = {str(attachment.kind): attachment.node for attachment in instruction.attachments}
    view.flags = spell_flags(instruction.flag_set).split()
    if isinstance(instruction, CallInst):
        view.fastmath, view.flags = FastMathFlags(view.flags), []
        view.attributes = _filled(CallInstrAttributes(), instruction.group)
        view.arg_attributes = {
            index: _filled(ir.ArgumentAttributes(), attrs)
            for index, attrs in enumerate(instruction.argument_attrs)
            if attrs.attrs
        }
    elif isinstance(instruction, PhiInst):
        view.incomings = instruction.entries
    elif isinstance(instruction, SwitchInst):
        view.default, view.cases = instruction.operands[1], instruction.arms
    elif isinstance(instruction, AllocaInst):
        _tell_pointee(instruction, instruction.allocated_type)
    elif isinstance(instruction, ElementPointerInst):
        view.flags = []  # llvmlite has `inbounds` instead


def _share_function(function: Function) -> None:
    view: Any = function
    function.number_temporaries()
    view.scope = NameScope()
    view.attributes = _filled(ir.FunctionAttributes(), function.group)
    view.return_value = ir.ReturnValue(function, function.result)
    _filled(view.return_value.attributes, function.result_attrs)
    named: list[Any] = []
    for argument in function.args:
        argument.parent, argument.attributes = function, _filled(ir.ArgumentAttributes(), argument.attrs)
        named.append(argument)
    for block in function.blocks:
        block.parent, block.scope = function, view.scope
        named += [block, *block.instructions]
        for instruction in block.instructions:
            instruction.parent = block
            _share_instruction(instruction)
    for name in [value.name for value in named]:
        if not view.scope.is_used(name):
            view.scope.register(name)


def share(module: Module) -> None:
    if module.is_shared:
        return
    for name, symbol in module.globals.items():
        module.scope.register(name)
        symbol.metadata, symbol.storage_class = {}, ""
        if isinstance(symbol, Function):
            _tell_pointee(symbol, symbol.ftype)
            _share_function(symbol)
        elif isinstance(symbol, GlobalVariable):
            _tell_pointee(symbol, symbol.value_type)
    module.is_shared = True


def as_value(value: Any) -> Value:
    """An operand that may be one of llvmlite's own."""
    if isinstance(value, Value):
        return value
    type = value.type
    ours = PointerType(type.addrspace) if isinstance(type, ir.PointerType) else Type(str(type))
    return Literal(ours, value.get_reference())


def _take_call_edits(call: CallInst, module: Module) -> None:
    view: Any = call
    operands: list[Any] = call.operands
    call.flag_set = read_flags(view.fastmath)
    call.group = module.attribute_group(_edited(view.attributes, call.type, call.group))
    before = dict(enumerate(call.argument_attrs))
    call.argument_attrs = tuple(
        [
            AttrSet(_edited(view.arg_attributes[index], value.type, before.get(index, NO_ATTRS)))
            if index in view.arg_attributes
            else NO_ATTRS
            for index, value in enumerate(operands[1:])
        ]
    )


def take_edits(part: Function | Instruction) -> None:
    """The printer reads metadata straight from llvmlite's container."""
    view: Any = part
    if isinstance(part, Function):
        part.group = part.parent.attribute_group(_edited(view.attributes, part.result, part.group))
        part.result_attrs = AttrSet(_edited(view.return_value.attributes, part.result, part.result_attrs))
        for argument in part.args:
            argument.attrs = AttrSet(_edited(argument.attributes, argument.type, argument.attrs))
    elif isinstance(part, CallInst):
        _take_call_edits(part, view.module)
    elif isinstance(part, SwitchInst):
        view.operands[1:] = [view.default, *[one for case in view.cases for one in case]]
    elif not isinstance(part, ElementPointerInst):
        part.flag_set = read_flags(view.flags)
        if isinstance(part, PhiInst):
            view.operands[:] = [one for entry in view.incomings for one in entry]
