"""Getting a worker ready while the front end is still at work."""

from ..forms import ASSEMBLY, OBJECT
from ..options import Options
from ..target.chips import target_for
from ..target.makers import AMDGCN
from . import isolation
from .task import Task, build


def prepare_for(options: Options) -> None:
    """LLVM's first compile for a chip costs about 5 ms extra, which an empty kernel can pay meanwhile."""
    target = target_for(options)
    convention, form = ("amdgpu_kernel", OBJECT) if target.maker is AMDGCN else ("ptx_kernel", ASSEMBLY)
    task = Task(
        f"define {convention} void @k() {{ ret void }}",
        form,
        target.triple,
        target.chip.name,
        target.feature_attribute,
        options.optimisation,
        runs_passes=True,
        roots=None,
        imports=None,
    )
    isolation.rehearse(build, task)
