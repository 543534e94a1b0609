"""What a worker imports as it starts, so that its first request does not wait for LLVM to load."""

from hipfront.backend.llvm import pipeline, steps

__all__ = ["pipeline", "tidy"]


def tidy() -> None:
    steps.release()
