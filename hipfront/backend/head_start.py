"""Getting a worker ready while the front end is still at work."""

from ..forms import ASSEMBLY
from ..options import Options
from ..target.chips import make_target
from . import isolation
from .task import Task, build

_EMPTY_FUNCTION = "define void @f() { ret void }"


def prepare_for(options: Options) -> None:
    """LLVM's first compile for a chip costs about 5 ms extra, and an empty function can bear that."""
    target = make_target(options.target_cpu, options.target_features, options.triple)
    machine = target.triple, target.chip.name, target.feature_attribute, options.optimisation
    isolation.rehearse(build, Task(_EMPTY_FUNCTION, ASSEMBLY, *machine, True, None, None))
