"""What a worker is asked to make of a module, and its answer."""

from typing import Final, NamedTuple

from hipfront.forms import Form
from hipfront.options import OptimisationLevel, Options

BITCODE_STARTS: Final = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
STAND_IN: Final = "for."  # before an intrinsic's name, it names the function that is called instead


class DeviceLibrary(NamedTuple):
    path: str
    version: tuple[int, int]  # its size and time, so that a file that changes is read again


class Imports(NamedTuple):
    """Each part may use those after it."""

    replaced: list[str]  # intrinsics
    stand_ins: str  # what is called in their place, as IR
    own: str  # the functions from our own library, as IR
    libraries: dict[DeviceLibrary, list[str]]  # the functions to take from each
    constants: str  # those that steer the libraries, as IR


class Linked(NamedTuple):
    """A file of the user's, as bitcode or text."""

    path: str
    content: bytes
    is_builtin: bool
    attributes: str  # that the flags give each function, as IR


class Tuning(NamedTuple):
    unrolls_loops: bool
    vectorizes_loops: bool
    vectorizes_straight_code: bool


def tuning_for(options: Options) -> Tuning:
    """Where no flag says otherwise, as Clang's driver tunes the optimiser."""

    def choose(flag: bool | None, levels: str) -> bool:
        return options.optimisation in levels if flag is None else flag

    return Tuning(
        choose(options.unrolls_loops, "23sz"),
        choose(options.vectorizes_loops, "23s"),
        choose(options.vectorizes_straight_code, "23sz"),
    )


class Task(NamedTuple):
    text: str
    form: Form
    triple: str
    cpu: str
    features: str
    level: OptimisationLevel
    runs_passes: bool
    roots: list[str] | None  # if given, no other function is called from outside
    imports: Imports | None
    fuses_everywhere: bool  # -ffp-contract=fast
    tuning: Tuning
    llvm_options: tuple[str, ...]  # they spoil the worker for any other task
    linked: tuple[Linked, ...] = ()


class Built(NamedTuple):
    output: bytes
    undefined: list[str]  # the functions that are still called once dead code is gone, and defined nowhere
    conflicts: dict[str, str]  # the true types of functions that were declared with others
    unreadable: dict[DeviceLibrary, str]  # with LLVM's reason


def build(task: Task) -> Built:
    """Runs in the worker. The caller's process must not load LLVM, hence the late import."""
    from hipfront.backend.llvm.pipeline import run

    return run(task)
