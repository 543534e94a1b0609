"""The function that the caller names to a worker, without loading LLVM itself."""

from hipfront.simulate.protocol import LaunchReply, LaunchRequest


def run(request: LaunchRequest) -> LaunchReply:
    from hipfront.simulate import worker

    return worker.run(request)
