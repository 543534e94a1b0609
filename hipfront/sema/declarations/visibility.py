"""The visibility that a declaration takes from `#pragma GCC visibility` or from its namespace.

Each holds over a stretch of the tokens, and the one that started later wins.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from hipfront.sema.context import Sema
from hipfront.sema.declarations import attribute_names, attributes
from hipfront.sema.expressions import literals
from hipfront.tree.declarations import Attribute, Decl, Namespace

INHERITED: Final = "inherited visibility"  # the name under which a declaration keeps it
_OF_NAMES: Final = attribute_names.OF_CLASSES | {"abi_tag", "visibility", "type_visibility"}


def inherit(s: Sema, decl: Decl) -> None:
    _, word = max(s.pragmas.visibility, s.visibility_timeline.at(s.cursor.pos))
    if word and isinstance(decl.parent, Namespace) and INHERITED not in decl.attributes:
        attribute = Attribute(INHERITED, decl.at, [literals.string_of(decl.at, word.encode())])
        decl.attributes = {**decl.attributes, INHERITED: attribute}


def attach_to_name(s: Sema, decl: Decl, written: Sequence[Attribute]) -> None:
    """A class that is only declared, and a template, keep the attributes that bear on symbols and layout."""
    if written or s.has_visibility:
        attributes.attach(s, decl, [attribute for attribute in written if attribute.name in _OF_NAMES])


@contextmanager
def in_namespace(s: Sema, namespace: Namespace, written: Sequence[Attribute]) -> Iterator[None]:
    """A visibility holds for this block only. A tag without a text is the namespace's name."""
    outer = s.visibility_timeline.at(s.cursor.pos)
    for attribute in written:
        if attribute.name == "abi_tag" and namespace.is_inline and namespace.name:
            tags = attribute.arguments or [literals.string_of(attribute.at, namespace.name.encode())]
            attributes.attach(s, namespace, [Attribute(attribute.name, attribute.at, tags)])
        elif attribute.name == "visibility":
            attributes.attach(s, namespace, [attribute])
            s.visibility_timeline.change(s.cursor.pos, (s.cursor.pos, attributes.text(attribute)))
    try:
        yield
    finally:
        if s.has_visibility:
            s.visibility_timeline.change(s.cursor.pos, outer)
