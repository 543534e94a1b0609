"""The functions that the caller names to a worker, without loading LLVM itself."""

from hipfront.simulate.protocol import LaunchReply, LaunchRequest, NativeCode
from hipfront.workers.memory import Handle


def load(key: bytes, code: NativeCode) -> None:
    from hipfront.simulate import worker

    worker.load(key, code)


def run(request: LaunchRequest, memory: Handle) -> LaunchReply | None:
    from hipfront.simulate import worker

    return worker.run(request, memory)
