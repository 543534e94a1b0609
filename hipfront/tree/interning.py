"""One object for each type that several compiles may share, for as long as one of them uses it."""

from _thread import allocate_lock
from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakValueDictionary

Made = TypeVar("Made")

_living: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_lock = allocate_lock()


def interned(kind: Callable[..., Made], *parts: Hashable) -> Made:
    key = (kind, parts)
    found: Made | None = _living.get(key)
    if found is None:
        made = kind(*parts)
        with _lock:
            found = _living.setdefault(key, made)
    return found
