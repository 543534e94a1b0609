"""Finding the function on which LLVM fails, when its message names none."""

from collections.abc import Callable

from hipfront.workers.process import WorkerError


def find_culprit(count: int, compile_only: Callable[[range], object]) -> int | None:
    """Halves the functions until one is left. None if no single one is to blame."""

    def fails(chosen: range) -> bool:
        try:
            compile_only(chosen)
        except WorkerError:
            return True
        return False

    chosen = range(count)
    if not chosen or fails(range(0)):
        return None
    while len(chosen) > 1:
        first, second = chosen[: len(chosen) // 2], chosen[len(chosen) // 2 :]
        chosen = first if fails(first) else second
    return chosen[0] if fails(chosen) else None
