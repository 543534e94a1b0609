"""`hipfront -cc1 -x ir`: Clang's flags for a file of LLVM IR, carried out by `opt` and `llc`."""

import os
from tempfile import TemporaryDirectory

from hipfront.driver.jobs import CompileJob
from hipfront.driver.request import UnsupportedFlagError
from hipfront.forms import Form
from hipfront.tools import llc, opt


def compile_ir(job: CompileJob) -> bool:
    options = job.options
    level = "-O" + (options.optimisation if options.optimisation.isdigit() else "2")
    if job.form in (Form.PREPROCESSED, Form.CODE_OBJECT) or options.linked_files or job.verify_prefixes:
        raise UnsupportedFlagError("'-x ir' is supported only for making IR, bitcode, assembly or an object")
    triple = options.written_triple or options.triple
    target = [f"-mtriple={triple}"] if triple else []
    passes = [level] if options.runs_optimiser else []
    output = ["-o", job.output or os.devnull]
    if job.form not in (Form.ASSEMBLY, Form.OBJECT):
        return not opt.main([*target, *passes, *(["-S"] if job.form is Form.IR else []), *output, job.source])
    target += [f"-mcpu={options.target_cpu}"] if options.target_cpu else []
    target += [f"-mattr={','.join(options.target_features)}"] if options.target_features else []
    filetype = "-filetype=obj" if job.form is Form.OBJECT else "-filetype=asm"
    with TemporaryDirectory() as folder:
        optimised = os.path.join(folder, "optimised.ll") if passes else job.source
        if passes and opt.main([*target, *passes, "-S", "-o", optimised, job.source]):
            return False
        return not llc.main([*target, level, filetype, *options.llvm_options, *output, optimised])
