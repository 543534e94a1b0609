"""Who may use private and protected members and bases."""

from hipfront.sema.context import Sema
from hipfront.sema.names import lookup
from hipfront.source.diagnostics import SourceError
from hipfront.source.tokens import Token
from hipfront.tree.declarations import (
    CONSTRUCTOR,
    PROTECTED,
    PUBLIC,
    Base,
    Decl,
    Field,
    Function,
    Record,
    base_paths,
    enclosing,
)
from hipfront.tree.kinds import Access
from hipfront.tree.spelling import plain_name, qualified_name


def _users(s: Sema) -> list[Decl]:
    users = enclosing(s.context)
    for user in list(users):
        if isinstance(user, Function) and user.lexical_record:
            users += enclosing(user.lexical_record)
    return users


def _is_privileged(users: list[Decl], record: Record) -> bool:
    return any(user is record or user in record.friends or user.template in record.friends for user in users)


def _may_use(users: list[Decl], owner: Record, access: Access, through: Record) -> bool:
    if access == PUBLIC or _is_privileged(users, owner):
        return True
    derived = [through, *lookup.all_bases(through), *[user for user in users if isinstance(user, Record)]]
    return access == PROTECTED and any(base_paths(d, owner) and _is_privileged(users, d) for d in derived)


def check_member(s: Sema, member: Decl, named_in: Record | None, at: Token) -> None:
    owner, access = member.parent, member.access
    if access == PUBLIC or not isinstance(owner, Record):
        return
    named_in = named_in or owner
    for record in (named_in, *lookup.all_bases(named_in)):
        if exposed := record.exposed.get(member.template or member):
            owner, access = record, exposed
            break
    if not _may_use(_users(s), owner, access, named_in):
        if member.name == CONSTRUCTOR:
            message = f"calling a {access} constructor of class '{qualified_name(owner)}'"
        else:
            message = f"'{plain_name(member)}' is a {access} member of '{qualified_name(owner)}'"
        raise SourceError(at, message).note(member.at, f"declared {access} here")


def check_type(s: Sema, member: Decl, named_in: Record, at: Token) -> None:
    """Only in a body or a substitution. Elsewhere the type may precede a member's name, as in `A::T A::f`."""
    if member.access == PUBLIC:
        return
    is_user_known = s.function is not None or (s.substituting and not named_in.friends and not s.is_tolerant)
    if (
        is_user_known
        and member.name != named_in.name
        and all(base is not member for base in lookup.all_bases(named_in))
    ):
        check_member(s, member, named_in, at)


def check_object(s: Sema, member: Field, object: Record, at: Token) -> None:
    """A derived class reaches a protected member only in objects of its own type."""
    if member.access != PROTECTED:
        return
    classes, users = (object, *lookup.all_bases(object)), _users(s)
    if not any(record.exposed or _is_privileged(users, record) for record in classes):
        error = SourceError(at, f"'{member.name}' is a protected member of '{qualified_name(member.record)}'")
        raise error.note(member.at, "declared protected here")


def check_path(s: Sema, derived: Record, path: tuple[Base, ...], at: Token) -> None:
    record = derived
    for base in path:
        if (
            base.access != PUBLIC
            and not record.exposed
            and not _may_use(_users(s), record, base.access, derived)
        ):
            names = qualified_name(derived), qualified_name(path[-1].record)
            raise SourceError(at, f"cannot cast '{names[0]}' to its {base.access} base class '{names[1]}'")
        record = base.record
