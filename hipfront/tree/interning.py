"""One object for each type that several compiles may share, for as long as one of them uses it."""

from collections.abc import Callable, Hashable
from threading import RLock
from typing import Any, Final, TypeVar
from weakref import KeyedRef

Made = TypeVar("Made")

_living: Final[dict[Hashable, "KeyedRef[Any, Any]"]] = {}
# A WeakValueDictionary would run Python code when a type dies, which swallows an interrupt that comes then.
_dead: Final[list["KeyedRef[Any, Any]"]] = []
_lock: Final = RLock()


def interned(kind: Callable[..., Made], *parts: Hashable) -> Made:
    key = (kind, parts)
    found: Made | None = _find(key)
    if found is not None:
        return found
    made = kind(*parts)
    with _lock:
        while _dead:
            gone = _dead.pop()
            if _living.get(gone.key) is gone:
                del _living[gone.key]
        rival: Made | None = _find(key)
        if rival is not None:
            return rival
        _living[key] = KeyedRef(made, _dead.append, key)
    return made


def _find(key: Hashable) -> Any:
    reference = _living.get(key)
    return None if reference is None else reference()
