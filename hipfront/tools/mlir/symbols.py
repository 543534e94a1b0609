"""Modules, functions and globals: their syntax, and their part of the LLVM module."""

from __future__ import annotations

from typing import Final, NoReturn

from hipfront.ir import constants as ir
from hipfront.ir.attributes import NO_ATTRS, AttrSet, verbatim
from hipfront.ir.module import Function, FunctionArgument, GlobalValue, GlobalVariable, Linkage, Visibility
from hipfront.ir.operations import Convention, Op
from hipfront.ir.types import I8, VOID, FunctionType, Type, array_type
from hipfront.ir.values import Constant
from hipfront.tools.errors import InputError
from hipfront.tools.mlir import constraints as c
from hipfront.tools.mlir import symbol_attributes
from hipfront.tools.mlir.attributes import Attribute, read_attribute, read_dictionary
from hipfront.tools.mlir.body import BodyTranslator
from hipfront.tools.mlir.calls import llvm_convention
from hipfront.tools.mlir.constants import constant
from hipfront.tools.mlir.operations import Definition, Operation, ValueUse
from hipfront.tools.mlir.reader import MLIRReader
from hipfront.tools.mlir.regions import read_region
from hipfront.tools.mlir.syntax import read_attributes, read_use
from hipfront.tools.mlir.types import intern, is_value_type, read_type, spell
from hipfront.tools.mlir.unit import ModuleTranslator
from hipfront.tools.mlir.verification import convert_attributes

Entries = dict[str, Attribute]


def _read_name(r: MLIRReader, op: Operation) -> None:
    op.written["sym_name"] = r.symbol()


def _read_module(r: MLIRReader, op: Operation) -> None:
    if r.is_at("@"):
        _read_name(r, op)
    if r.accept("attributes"):
        read_dictionary(r, op.written)
    op.region = read_region(r)


def _read_attributed_type(r: MLIRReader, what: str) -> tuple[Type, Entries]:
    at, type = r.at, read_type(r)
    if not is_value_type(type):
        raise InputError(at, f"failed to construct function type: expected LLVM type for function {what}")
    return type, read_dictionary(r, {}) if r.token == "{" else {}


def _read_function(r: MLIRReader, op: Operation) -> None:
    names: list[ValueUse] = []

    def read_parameter(r: MLIRReader) -> tuple[Type, Entries] | None:
        if r.accept("..."):
            return None
        name = read_use(r) if r.is_at("%") else None
        if name:
            r.expect(":")
            names.append(name)
        type, attributes = _read_attributed_type(r, "arguments")
        if name:
            name.stated = type
        r.skip_location()
        return type, attributes

    items = r.enclosed("(", read_parameter)
    if None in items[:-1]:
        raise op.plain_error("variadic arguments must be in the end of the argument list")
    parameters = [item for item in items if item]
    if len(names) not in (0, len(parameters)):
        raise op.plain_error("either all of a function's arguments must be named, or none")
    results = _read_results(r) if r.accept("->") else []
    if len(results) > 1:
        raise op.plain_error("failed to construct function type: expected zero or one function result")
    type = FunctionType(results[0][0] if results else VOID, [type for type, _ in parameters], None in items)
    op.written["function_type"] = intern(r, type)
    op.written["arg_attrs"] = [attributes for _, attributes in parameters]
    op.written["res_attrs"] = [attributes for _, attributes in results]
    if r.accept("attributes"):
        read_dictionary(r, op.written)
    if r.token == "{":
        op.region = read_region(r, names)
        if not op.region.blocks:
            raise op.plain_error("expected non-empty function body")


def _read_results(r: MLIRReader) -> list[tuple[Type, Entries]]:
    if r.token == "(":
        return r.enclosed("(", lambda r: _read_attributed_type(r, "results"))
    at, type = r.at, read_type(r)
    if type is not VOID and not is_value_type(type):
        raise InputError(at, "failed to construct function type: expected LLVM type for function results")
    return [] if type is VOID else [(type, {})]


def _read_global(r: MLIRReader, op: Operation) -> None:
    r.expect("(")
    if r.token != ")":
        op.written["value"] = read_attribute(r)
    r.expect(")")
    read_attributes(r, op)
    value = op.written.get("value")
    if isinstance(value, str) and r.token != ":":
        op.written["global_type"] = array_type(I8, len(value.encode(errors="surrogateescape")))
        return
    r.expect(":")
    op.written["global_type"] = read_type(r)
    if r.token == "{":
        op.region = read_region(r)


def _misplaced(body: BodyTranslator, op: Operation) -> NoReturn:
    raise op.error("must appear at the module level")


_PREFIX: Final = "{ $linkage } { $visibility_ } { $unnamed_addr }"
MODULE: Final = Definition(
    [_read_module],
    _misplaced,
    attributes={"sym_name": c.STRING, "llvm.target_triple": c.STRING, "llvm.data_layout": c.STRING},
    has_region=True,
)
FUNCTION: Final = Definition(
    [_PREFIX, "{ $CConv }", _read_name, _read_function],
    _misplaced,
    attributes={
        **symbol_attributes.SYMBOL,
        **symbol_attributes.FUNCTION,
        "function_type!": c.FUNCTION_TYPE,
        "CConv": c.CONVENTION,
        "arg_attrs": c.DICTIONARIES,
        "res_attrs": c.DICTIONARIES,
        "nvvm.kernel": c.UNIT,
    },
    has_region=True,
)
GLOBAL: Final = Definition(
    [_PREFIX, "{ constant +constant }", _read_name, _read_global],
    _misplaced,
    attributes={
        **symbol_attributes.SYMBOL,
        "global_type!": c.TYPE,
        "value": c.WHATEVER,
        "constant": c.UNIT,
        "externally_initialized": c.UNIT,
        "addr_space": c.integer("an address space", lambda value: 0 <= value < 1 << 24),
    },
    has_region=True,
)
DEFINITIONS: Final = {
    "module": MODULE,
    "builtin.module": MODULE,
    "llvm.func": FUNCTION,
    "llvm.mlir.global": GLOBAL,
}


def declare(unit: ModuleTranslator, op: Operation) -> None:
    if op.definition not in (FUNCTION, GLOBAL):
        raise op.error("is not supported in a module, which may hold only functions and globals")
    given = op.attributes = convert_attributes(op, op.written, op.definition.attributes)
    name = given["sym_name"]
    if earlier := unit.symbols.get(name):
        error = op.plain_error(f"redefinition of symbol named '{name}'")
        raise error.note(earlier.at, "see existing symbol definition here")
    if not name or "\0" in name or (op.definition is GLOBAL and name.startswith("llvm.")):
        raise op.error("has a name that is not supported")
    symbol: GlobalValue
    if op.definition is FUNCTION:
        symbol = _declare_function(unit, op)
    else:
        symbol = variable = GlobalVariable(
            unit.module, name, given["global_type"], given.get("addr_space", 0)
        )
        variable.global_constant = "constant" in given
        variable.externally_initialized = "externally_initialized" in given
    unit.symbols[name] = op
    symbol.linkage_type = Linkage(given.get("linkage", "external"))
    symbol.visibility = Visibility(given.get("visibility_", "default"))
    symbol.unnamed_addr = given.get("unnamed_addr") == "unnamed_addr"
    symbol.is_dso_local = "dso_local" in given
    symbol.section, symbol.align = given.get("section", ""), given.get("alignment")


def _parameter_words(op: Operation, name: str, count: int) -> list[AttrSet]:
    dictionaries = op.attributes.get(name) or [{}] * count
    if len(dictionaries) != count:
        raise op.error(f"expects '{name}' to have {count} elements, but got {len(dictionaries)}")
    converted = [convert_attributes(op, one, symbol_attributes.PARAMETER) for one in dictionaries]
    if any("nvvm.grid_constant" in one for one in converted) and "nvvm.kernel" not in op.attributes:
        raise op.plain_error("'\"nvvm.grid_constant\"' attribute must be present only on kernel arguments")
    if any("nvvm.grid_constant" in one and "llvm.byval" not in one for one in converted):
        raise op.plain_error(
            "'\"nvvm.grid_constant\"' attribute requires the argument to also have attribute 'llvm.byval'"
        )
    return [AttrSet(map(verbatim, one.values())) for one in converted]


def _declare_function(unit: ModuleTranslator, op: Operation) -> Function:
    given, type = op.attributes, op.attributes["function_type"]
    if not op.region.blocks and given.get("linkage", "external") not in ("external", "extern_weak"):
        raise op.error("external functions must have 'external' or 'extern_weak' linkage")
    if "nvvm.blocksareclusters" in given and not given.keys() >= {"nvvm.reqntid", "nvvm.cluster_dim"}:
        problem = "attribute must be used along with 'nvvm.reqntid' and 'nvvm.cluster_dim'"
        raise op.plain_error(f"'\"nvvm.blocksareclusters\"' {problem}")
    argument_words = _parameter_words(op, "arg_attrs", len(type.args))
    result_words = _parameter_words(op, "res_attrs", type.return_type is not VOID)
    arguments = [
        FunctionArgument(parameter, "", word)
        for parameter, word in zip(type.args, argument_words, strict=True)
    ]
    function = Function(unit.module, given["sym_name"], type.return_type, arguments, type.var_arg)
    function.result_attrs = result_words[0] if result_words else NO_ATTRS
    function.convention = Convention.PTX_KERNEL if "nvvm.kernel" in given else llvm_convention(op)
    words = " ".join([given[name] for name in given if name in symbol_attributes.FUNCTION])
    function.group = unit.module.attribute_group((verbatim(words),) if words.strip() else ())
    return function


def define(unit: ModuleTranslator, op: Operation) -> None:
    """Builds a symbol's definition. Every symbol must have been declared."""
    symbol = unit.module.globals[op.attributes["sym_name"]]
    if isinstance(symbol, GlobalVariable):
        symbol.initial_value = _initializer(unit, op, symbol)
    elif isinstance(symbol, Function) and op.region.blocks:
        _build(unit, op, symbol)


def _build(unit: ModuleTranslator, op: Operation, function: Function) -> None:
    wanted = [argument.type for argument in function.args]
    if [value.type for value in op.region.blocks[0].arguments] != wanted:
        types = ", ".join(map(spell, wanted))
        raise op.error(f"entry block must have {len(wanted)} arguments to match function signature ({types})")
    BodyTranslator(unit, op, function).build()


def _initializer(unit: ModuleTranslator, op: Operation, variable: GlobalVariable) -> Constant | None:
    type, value = variable.value_type, op.attributes.get("value")
    if not op.region.blocks:
        if value is not None:
            return constant(op, value, type)
        return None if variable.linkage_type in (Linkage.EXTERNAL, Linkage.EXTERN_WEAK) else ir.undef(type)
    if value is not None:
        raise op.error("cannot have both initializer value and region")
    # The region is built as a function, in which everything must fold away.
    function = Function(unit.module, "", type, [])
    del unit.module.globals[""]
    _build(unit, op, function)
    first, *others = function.instructions
    if others or first.opcode is not Op.RET or not isinstance(first.operands[0], Constant):
        raise InputError(unit.origins.get(first, op.at), "unemittable constant value")
    return first.operands[0]
