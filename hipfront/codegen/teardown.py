"""Freeing a tree and its module as soon as they are no longer needed.

Both are full of cycles, so otherwise the garbage collector would have to find them. That takes a
quarter as long as the compile. With the main cycles cut, reference counts free nearly everything.
"""

from hipfront.ir import module as m
from hipfront.sema.context import Sema
from hipfront.tree.declarations import Function, Record, Scope
from hipfront.tree.templates import Template


def free_tree(s: Sema) -> None:
    for decl in s.globals.family:
        if isinstance(decl, Function):
            decl.body, decl.initializers, decl.parameters = None, (), []
            decl.parameter_scope = decl.deferred = decl.constraint = decl.noexcept_condition = None
            decl.instantiation = None
        elif isinstance(decl, Template):
            decl.instances, decl.aliased, decl.partials = {}, {}, None
        elif isinstance(decl, Scope):
            decl.names, decl.outer = {}, None
            if isinstance(decl, Record):
                decl.fields, decl.methods, decl.closure = [], [], None
    s.globals.family.clear()
    s.definitions, s.requested_bodies, s.effects, s.likelihoods, s.choices = [], [], [], {}, {}
    del s.cursor, s.reader


def free_module(module: m.Module) -> None:
    for symbol in module.globals.values():
        if isinstance(symbol, m.Function):
            symbol.free_code()
    module.globals = {}
    module.namedmetadata.clear()
