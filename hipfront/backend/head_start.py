"""Getting a worker ready while the front end is still at work."""

from hipfront.backend import isolation
from hipfront.backend.task import Task, build
from hipfront.forms import Form
from hipfront.options import Options
from hipfront.target.chips import target_for
from hipfront.target.vendors import AMDGCN


def prepare_for(options: Options) -> None:
    """LLVM's first compile for a chip costs about 5 ms extra, which an empty kernel can pay meanwhile."""
    target = target_for(options)
    convention, form = (
        ("amdgpu_kernel", Form.OBJECT) if target.vendor is AMDGCN else ("ptx_kernel", Form.ASSEMBLY)
    )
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
