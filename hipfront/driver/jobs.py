"""From a command line to the compiles that it asks for, each with its input and its output."""

import os
from typing import TYPE_CHECKING, Final, NamedTuple

from hipfront.driver.output import STANDARD_STREAM, protect_inputs
from hipfront.driver.request import Request, TemporariesFolder, UnsupportedFlagError, UsageError
from hipfront.driver.settings import for_source, options_by_chip
from hipfront.forms import NO_RELOCATABLE_CODE_OBJECT, Form
from hipfront.options import Language, OptimisationLevel, Options
from hipfront.target.chips import vendor_of

if TYPE_CHECKING:
    from hipfront.driver.dependencies import Rule

NOT_SOURCE: Final = (".cl", ".ll", ".bc", ".mlir", ".s", ".o", ".a", ".so", ".co", ".hsaco")
SUFFIXES: Final = {
    Form.IR: ".ll",
    Form.BITCODE: ".bc",
    Form.ASSEMBLY: ".s",
    Form.OBJECT: ".o",
    Form.CODE_OBJECT: ".hsaco",
}
# As Clang's driver names the files of -save-temps.
TEMPORARY_SUFFIXES: Final = {
    Form.PREPROCESSED: ".hipi",
    Form.BITCODE: ".tmp.bc",
    Form.ASSEMBLY: ".s",
    Form.OBJECT: ".o",
}


class CompileJob(NamedTuple):
    source: str
    target_id: str
    options: Options
    form: Form
    output: str | None  # the jobs of a bundle have the same
    is_bundled: bool
    shows_resources: bool
    is_verbose: bool
    verify_prefixes: list[str]
    verify_ignored: list[str]
    temporaries: dict[Form, str]  # where to write the forms on the way
    rule: "Rule | None" = None  # for the dependency file


def plan_jobs(request: Request) -> list[CompileJob]:
    check_inputs(request)
    form = last_stage(request)
    if request.resource_remarks and form not in (Form.PREPROCESSED, Form.IR, Form.BITCODE):
        request.resource_usage = True  # for those three, Clang takes the flag and says nothing
    wants_only_resources = form == Form.NOTHING and request.resource_usage
    request.change(whole_program=wants_only_resources)  # so that they are those of the code object
    if wants_only_resources or "--genco" in request.stages:
        request.optimisation = request.optimisation or OptimisationLevel.O3  # as hipcc does
    chips = options_by_chip(request)
    check_form(request, form, list(chips))
    is_bundled = form == Form.CODE_OBJECT and (len(chips) > 1 if request.bundle is None else request.bundle)
    jobs = [
        CompileJob(
            source,
            target_id,
            options := for_source(chip_options, request, source),
            Form.ASSEMBLY if wants_only_resources else form,
            output_path(request, options, form, source, None if is_bundled else target_id),
            is_bundled,
            request.resource_usage,
            request.verbose,
            request.verify_prefixes,
            request.verify_ignored,
            temporary_paths(request, options, form, source, target_id),
        )
        for source in request.inputs
        for target_id, chip_options in chips.items()
    ]
    outputs = [job.output for job in jobs[:: len(chips) if is_bundled else 1] if job.output is not None]
    check_outputs(request, outputs, form)
    if request.lists_dependencies:
        jobs = with_rules(request, jobs, outputs)
        outputs += [job.rule.file for job in jobs if job.rule]
    outputs += [path for job in jobs for path in job.temporaries.values()]
    protect_inputs(outputs, request.inputs + request.forced_includes)
    return jobs


def with_rules(request: Request, jobs: list[CompileJob], outputs: list[str]) -> list[CompileJob]:
    from hipfront.driver.dependencies import plan_rule

    rules = [plan_rule(request, job.source, job.output) for job in jobs]
    files = {os.path.abspath(path) for path in outputs if path not in (STANDARD_STREAM, os.devnull)}
    for rule in rules:
        if os.path.abspath(rule.file) in files:
            raise UsageError(f"'{rule.file}' would be both the output and the dependency file")
    return [job._replace(rule=rule) for job, rule in zip(jobs, rules, strict=True)]


def check_inputs(request: Request) -> None:
    if not request.inputs:
        if request.offload_archs or not (request.cc1 or request.options.target_cpu):
            raise UsageError("no input files; see 'hipfront --help'")
        request.inputs.append(STANDARD_STREAM)  # as clang -cc1 does
    if request.cc1 and not request.language and all(path.endswith((".ll", ".bc")) for path in request.inputs):
        request.language = "ir"
    for path in request.inputs:
        if request.language is None and path.endswith(NOT_SOURCE):
            raise UsageError(f"'{path}' is not HIP source; if it is, pass '-x hip'")


def last_stage(request: Request) -> Form:
    """The form at which to stop. The earliest stage wins, as in Clang's driver."""
    stages, driver = request.stages, request.options.driver_defaults
    is_llvm = "-emit-llvm" in stages
    wanted = {
        Form.PREPROCESSED: "-E" in stages or request.only_dependencies,
        Form.NOTHING: "-fsyntax-only" in stages,
        Form.IR: is_llvm and ("-S" in stages or not (driver or "-c" in stages)),
        Form.BITCODE: is_llvm or "-emit-llvm-bc" in stages,
        Form.ASSEMBLY: "-S" in stages,
        Form.OBJECT: "-emit-obj" in stages,
        Form.CODE_OBJECT: bool(
            stages or request.output or (driver and not (request.resource_usage or request.resource_remarks))
        ),
    }
    return next((form for form, is_wanted in wanted.items() if is_wanted), Form.NOTHING)  # as clang -cc1 does


def check_form(request: Request, form: Form, target_ids: list[str]) -> None:
    if request.options.relocatable and form == Form.CODE_OBJECT:
        raise UnsupportedFlagError(f"{NO_RELOCATABLE_CODE_OBJECT}; add '-emit-llvm'")
    if request.bundle and form != Form.CODE_OBJECT:
        raise UsageError(f"'--gpu-bundle-output' is not supported with {form} output; only -c is bundled")
    if request.resource_usage and form in (Form.PREPROCESSED, Form.IR, Form.BITCODE):
        raise UsageError(f"'--resource-usage' cannot be used with {form} output, which has no registers")
    if request.resource_usage and not all(name.startswith("gfx") for name in target_ids):
        raise UsageError("'--resource-usage' needs an AMD chip; for PTX, 'ptxas -v' reports the registers")
    # A loader could not choose between gfx942 and gfx942:xnack+.
    modes: dict[str, str] = {}
    for target_id in target_ids:
        other = modes.setdefault(target_id.partition(":")[0], target_id)
        if other.replace("+", "-") != target_id.replace("+", "-"):
            raise UsageError(f"invalid offload arch combination: '{other}' and '{target_id}'")


def output_path(
    request: Request, options: Options, form: Form, source: str, target_id: str | None
) -> str | None:
    """With the driver's defaults, the names are those of Clang's driver. A bundle has no target ID."""
    if form == Form.NOTHING or request.only_dependencies:
        return None
    if request.output is not None:
        return request.output
    if form == Form.PREPROCESSED or source == STANDARD_STREAM:
        return STANDARD_STREAM
    stem = os.path.splitext(source)[0]
    if target_id is None:
        return f"{os.path.basename(source)}-hip-amdgcn-amd-amdhsa.hipfb"
    if not request.options.driver_defaults:
        return stem + SUFFIXES[form]
    suffix = ".out" if form == Form.CODE_OBJECT else SUFFIXES[form]
    return driver_stem(options, source, target_id) + suffix


def driver_stem(options: Options, source: str, target_id: str) -> str:
    stem = "stdin" if source == STANDARD_STREAM else os.path.splitext(os.path.basename(source))[0]
    return f"{stem}-{options.language}-{vendor_of(options.target_cpu).triple}-{target_id}"


def temporary_paths(
    request: Request, options: Options, form: Form, source: str, target_id: str
) -> dict[Form, str]:
    if request.temporaries is None or form in (Form.PREPROCESSED, Form.NOTHING):
        return {}
    is_beside = request.temporaries is TemporariesFolder.BESIDE_OUTPUT
    folder = os.path.dirname(request.output or "") if is_beside else ""
    stem = os.path.join(folder, driver_stem(options, source, target_id))
    paths = {kind: stem + suffix for kind, suffix in TEMPORARY_SUFFIXES.items()}
    return paths | {Form.PREPROCESSED: stem + ".cui"} if options.language is Language.CUDA else paths


def check_outputs(request: Request, outputs: list[str], form: Form) -> None:
    is_binary = form in (Form.BITCODE, Form.OBJECT, Form.CODE_OBJECT)
    if is_binary and STANDARD_STREAM in outputs and os.isatty(1):
        raise UsageError(f"{form} output is binary, and would go to a terminal; pass -o FILE")
    files = [path for path in outputs if path != os.devnull and (is_binary or path != STANDARD_STREAM)]
    if request.output is not None and len(files) > 1:
        raise UsageError("cannot specify -o when generating multiple output files")
    seen = set()
    for path in files:
        if os.path.abspath(path) in seen:
            raise UsageError(f"two inputs would both be compiled to '{path}'")
        seen.add(os.path.abspath(path))
