"""Reading flags, and what they add to the IR. The expected values are Clang 23's."""

import re
import shlex

import pytest

import hipfront
from hipfront.driver.arguments import read_arguments
from hipfront.driver.flags import ROWS
from hipfront.driver.jobs import plan_jobs
from hipfront.driver.request import UsageError
from hipfront.driver.settings import options_by_chip

CC1 = "-target-cpu gfx942 "
DRIVER = "--offload-arch=gfx942 "
FAST = "reassoc nnan ninf nsz arcp afn"


def options_for(line):
    (options,) = options_by_chip(read_arguments(shlex.split(line))).values()
    return options


def jobs_for(line):
    return plan_jobs(read_arguments(shlex.split(line)))


def ir_for(line):
    source = "__device__ float declared(); __device__ float defined(float x) { return declared(); }"
    return hipfront.compile(source, options=shlex.split(line)).ir


def attributes_for(line, function):
    ir = ir_for(line)
    group = re.search(rf"(?m)^(?:define|declare) .*{function}.* (#\d+)", ir)[1]
    return re.search(rf"(?m)^attributes {group} = {{ (.*) }}", ir)[1].split()


def test_no_flag_is_listed_twice():
    spellings = [name for flag in ROWS for name in flag.spellings.split()]
    assert sorted(spellings) == sorted(set(spellings))


def test_macros_keep_their_order():
    options = options_for(CC1 + "-DA -D B=2 -UA -DC= '-DF(x)=x==1'")
    assert list(options.macros) == [("A", "1"), ("B", "2"), ("A", None), ("C", ""), ("F(x)", "x==1")]


def test_include_folders_are_searched_by_kind_then_in_order():
    options = options_for(CC1 + "-idirafter late -isystem system -Ia -I b -include first.h")
    assert list(options.include_paths) == ["a", "b", "system", "late"]
    assert list(options.forced_includes) == ["first.h"]


@pytest.mark.parametrize(
    ("flag", "year", "gnu"), [("", 17, True), ("-std=c++20", 20, False), ("-std=gnu++1y", 14, True)]
)
def test_standard(flag, year, gnu):
    options = options_for(CC1 + flag)
    assert (options.standard, options.gnu_extensions) == (year, gnu)


def test_warning_flags_pass_as_written_but_linker_flags_do_not():
    options = options_for(CC1 + "-w -Werror -Wl,-rpath -Wno-unused")
    assert list(options.warning_flags) == ["-w", "-Werror", "-Wno-unused"]


@pytest.mark.parametrize(
    ("line", "features"),
    [
        ("-target-cpu gfx1100 -target-feature +wavefrontsize64", ["+wavefrontsize64"]),
        ("--offload-arch=gfx1100 -mwavefrontsize64", ["+wavefrontsize64"]),
        ("-mcpu=gfx1100 -mwavefrontsize64 -mno-wavefrontsize64", []),
        ("--offload-arch=gfx1100 -Xclang -target-feature -Xclang +cumode", ["+cumode"]),
        ("--offload-arch=gfx1100 -mcumode -mno-cumode", ["-cumode"]),
        ("--offload-arch=gfx942 -mno-cumode", []),
        ("--offload-arch=gfx942:xnack-:sramecc+", ["-xnack", "+sramecc"]),
    ],
)
def test_features(line, features):
    assert list(options_for(line).target_features) == features


@pytest.mark.parametrize(
    ("line", "flags", "contract"),
    [
        (CC1, "", "fast-honor-pragmas"),
        (CC1 + "-ffast-math", FAST, "fast-honor-pragmas"),
        (CC1 + "-ffp-contract=off -ffast-math", FAST, "off"),
        (CC1 + "-fsigned-zeros -ffast-math", "reassoc nnan ninf arcp afn", "fast-honor-pragmas"),
        (CC1 + "-ffinite-math-only", "", "fast-honor-pragmas"),
        (CC1 + "-mreassociate -menable-no-nans", "reassoc nnan", "fast-honor-pragmas"),
        (DRIVER + "-ffp-contract=off -ffast-math", FAST, "fast"),
        (DRIVER + "-ffast-math -ffp-contract=on", FAST, "on"),
        (DRIVER + "-ffast-math -fno-fast-math", "", "fast"),
        (DRIVER + "-ffast-math -fsigned-zeros", "nnan ninf arcp afn", "fast"),
        (DRIVER + "-ffinite-math-only", "nnan ninf", "fast-honor-pragmas"),
        (DRIVER + "-fassociative-math", "", "fast-honor-pragmas"),
    ],
)
def test_fast_math(line, flags, contract):
    options = options_for(line)
    assert (options.fast_math_flags, options.fp_contract) == (set(flags.split()), contract)


@pytest.mark.parametrize(
    ("line", "visibility", "of_externs"),
    [(CC1, "default", False), (DRIVER, "hidden", True), ("-fvisibility=hidden " + DRIVER, "hidden", False)],
)
def test_visibility(line, visibility, of_externs):
    options = options_for(line)
    assert (options.visibility, options.visibility_of_externs) == (visibility, of_externs)


def test_harmless_flags_change_nothing():
    harmless = "-x hip --cuda-device-only -O3 -O0 -fPIC --hip-path=/opt/rocm -Xarch_host -g"
    assert options_for(DRIVER + harmless) == options_for(DRIVER)


def test_response_files_nest(tmp_path):
    (tmp_path / "inner").write_text("'-DTEXT=a b'\n")
    (tmp_path / "outer").write_text(f"{CC1}\n" + shlex.quote(f"@{tmp_path / 'inner'}"))
    assert list(options_for(shlex.quote(f"@{tmp_path / 'outer'}")).macros) == [("TEXT", "a b")]


def test_a_response_file_that_includes_itself_is_an_error(tmp_path):
    argument = f"@{tmp_path / 'loop'}"
    (tmp_path / "loop").write_text(shlex.quote(argument))
    with pytest.raises(UsageError, match="includes itself"):
        read_arguments([argument])


@pytest.mark.parametrize(
    ("line", "outputs"),
    [
        (CC1 + "-emit-llvm dir/k.hip b.cpp", ["dir/k.ll", "b.ll"]),
        (CC1 + "-emit-llvm k.hip -oout.ll", ["out.ll"]),
        (CC1 + "-emit-llvm -- -k.hip", ["-k.ll"]),
        (CC1 + "-emit-llvm", ["-"]),
        (CC1 + "-E a.hip b.hip", ["-", "-"]),
        (CC1 + "k.hip", [None]),
        (DRIVER + "-fsyntax-only k.hip", [None]),
        (DRIVER + "-S -emit-llvm dir/k.hip", ["k-hip-amdgcn-amd-amdhsa-gfx942.ll"]),
        (
            "--offload-arch=fiji,gfx803,gfx90a:xnack+ -S -emit-llvm k.hip",
            ["k-hip-amdgcn-amd-amdhsa-gfx803.ll", "k-hip-amdgcn-amd-amdhsa-gfx90a:xnack+.ll"],
        ),
    ],
)
def test_outputs(line, outputs):
    assert [job.output for job in jobs_for(line)] == outputs


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (CC1 + "-emit-lvm", "unknown argument '-emit-lvm'; did you mean '-emit-llvm'?"),
        (CC1 + "-ffp-contrat=on", "did you mean '-ffp-contract=on'?"),
        ("-target-cpu=gfx942", "did you mean '-target-cpu gfx942'?"),
        ("-offload-arch=gfx942", "did you mean '--offload-arch=gfx942'?"),
        ("-target-cpu gfx9422", "unknown target CPU 'gfx9422'; did you mean 'gfx942'?"),
        ("-target-cpu", "argument to '-target-cpu' is missing"),
        (CC1 + "-Xclang", "argument to '-Xclang' is missing"),
        (CC1 + "-ffp-contract=yes", "invalid value 'yes' in '-ffp-contract=yes'; expected one of fast,"),
        (CC1 + "-std=c17", "invalid value 'c17'"),
        (CC1 + "--gpu-max-threads-per-block=0", "expected a positive number"),
        (CC1 + "-target-feature xnack", "starts with + or -"),
        (CC1 + "-Ofast", "'-Ofast' is not supported"),
        (CC1 + "-gsplit-dwarf", "'-gsplit-dwarf' is not supported"),
        (CC1 + "-fwrapv", "'-fwrapv' is not supported"),
        (CC1 + "-Wp,-fwrapv", "'-fwrapv' is not supported"),
        (CC1 + "-fclang-abi-compat=15", "the releases are 17 to 23"),
        (CC1 + "-fvisibility-inlines-hidden k.hip", "not supported without '-fvisibility=hidden'"),
        (CC1 + "-ftemplate-depth=deep", "expected a number"),
        ("--gpu-architecture=sm_90", "it is hiprtc's flag"),
        (CC1 + "-mllvm --help", "'-mllvm --help' is not supported"),
        (CC1 + "-mllvm 100", "expected one of LLVM's options"),
        (CC1 + "-triple x86_64-linux-gnu", "the triples are"),
        (CC1 + "-x cl", "'-x cl' is not supported"),
        (CC1 + "-j0 k.hip", "expected a positive number"),
        (CC1 + "-E --resource-usage k.hip", "cannot be used with preprocessed output"),
        (CC1 + "k.ll", "'k.ll' is not HIP source"),
        (CC1 + "-emit-llvm a.hip b.hip -o k.ll", "cannot specify -o when generating multiple output files"),
        (CC1 + "-emit-llvm k.hip k.cpp", "two inputs would both be compiled to 'k.ll'"),
        (CC1 + DRIVER + "k.hip", "cannot be used with '-target-cpu'"),
        (DRIVER + "-S --gpu-bundle-output k.hip", "only -c is bundled"),
        (DRIVER + "--offload-arch=gfx942:xnack- k.hip", "invalid offload arch combination"),
        (DRIVER + "-c a.hip b.hip -o -", "cannot specify -o when generating multiple output files"),
        (DRIVER, "no input files"),
        ("--offload-arch=gfx1100:xnack+ k.hip", "invalid target ID 'gfx1100:xnack+'"),
        ("--offload-arch=gfx942:xnack k.hip", "invalid target ID"),
        ("--offload-arch=gfx1250 -mwavefrontsize64 k.hip", "cannot be specified on this target"),
        ("-emit-llvm k.hip", "no chip was named"),
    ],
)
def test_mistakes(line, message):
    with pytest.raises(UsageError) as raised:
        jobs_for(line)
    assert message in str(raised.value)


def quoted(attributes):
    return " ".join(sorted(attribute for attribute in attributes if attribute.startswith('"')))


def test_attributes_under_cc1():
    defined = attributes_for(CC1, "defined")
    assert quoted(defined) == (
        '"no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx942" '
        '"uniform-work-group-size"'
    )
    assert "uwtable" not in defined


def test_attributes_under_the_driver():
    line = "--offload-arch=gfx942:xnack- -ffast-math -fno-offload-uniform-block"
    declared, defined = attributes_for(line, "declared"), attributes_for(line, "defined")
    assert (
        quoted(declared)
        == quoted(defined)
        == (
            '"frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" '
            '"stack-protector-buffer-size"="8" "target-cpu"="gfx942" "target-features"="-xnack"'
        )
    )
    assert ("uwtable" in declared, "uwtable" in defined) == (False, True)
    assert "uniform-work-group-size" not in ir_for(line)


@pytest.mark.parametrize(
    ("line", "modes"),
    [
        ("-target-cpu gfx803", None),
        ("--offload-arch=gfx803", "float: preservesign"),
        ("--offload-arch=gfx803 -fno-gpu-flush-denormals-to-zero", None),
        (DRIVER + "-fgpu-flush-denormals-to-zero", "float: preservesign"),
        (DRIVER + "-fdenormal-fp-math=dynamic -fgpu-flush-denormals-to-zero", "dynamic"),
        (CC1 + "-fdenormal-fp-math=preserve-sign,ieee", "preservesign|ieee"),
        (CC1 + "-fdenormal-fp-math=preserve-sign -fdenormal-fp-math-f32=ieee", "preservesign, float: ieee"),
    ],
)
def test_denormals(line, modes):
    assert set(re.findall(r"denormal_fpenv\((.*?)\)", ir_for(line))) == ({modes} if modes else set())


@pytest.mark.parametrize(
    ("flag", "attribute"),
    [("", ""), ("-ffast-math", "nofpclass(nan inf)"), ("-menable-no-infs", "nofpclass(inf)")],
)
def test_float_value_attribute(flag, attribute):
    assert set(re.findall(r"nofpclass\(.*?\)", ir_for(CC1 + flag))) == ({attribute} if attribute else set())


def test_module_metadata():
    ir = ir_for(DRIVER + "-mcode-object-version=5 -fno-ident")
    assert re.findall(r"(?m)^!(llvm\S+) =", ir) == ["llvm.module.flags"]
    assert re.findall(r"(?m)^!\d+ = !{(.*)}", ir) == [
        'i32 1, !"amdhsa_code_object_version", i32 500',
        'i32 1, !"amdgpu_printf_kind", !"hostcall"',
        'i32 8, !"PIC Level", i32 2',
        'i32 7, !"uwtable", i32 2',
        'i32 7, !"frame-pointer", i32 2',
    ]


def test_nvidia_has_its_own_driver_defaults():
    amd, nvidia = (job.options for job in jobs_for("--offload-arch=gfx942,sm_90a -O3 -S k.cu"))
    assert (amd.language, amd.frame_pointer, amd.visibility, amd.target_features) == (
        "hip",
        "none",
        "hidden",
        (),
    )
    assert (nvidia.language, nvidia.frame_pointer, nvidia.visibility) == ("cuda", "all", "default")
    assert (nvidia.target_features, nvidia.forced_includes) == (("+ptx90",), ("cuda_runtime.h",))
    (job,) = jobs_for("--offload-arch=sm_90a --cuda-feature=+ptx84 -nocudainc -S k.cu")
    assert (job.options.target_features, job.options.forced_includes) == (("+ptx84",), ())
    assert job.output == "k-cuda-nvptx64-nvidia-cuda-sm_90a.s"


@pytest.mark.parametrize(
    ("flags", "features"), [("", ["+ptx90"]), ("-cc1", []), ("-triple nvptx64-nvidia-cuda", [])]
)
def test_only_the_spelling_of_cc1_has_no_ptx_version(flags, features):
    assert list(options_for(flags + " -target-cpu sm_90a").target_features) == features


def test_options_are_frozen():
    with pytest.raises(AttributeError):
        options_for(CC1).standard = 20


@pytest.mark.parametrize(("platform", "folder"), [("win32", r"C:\my dir\new"), ("linux", "C:my dirnew")])
def test_a_response_file_keeps_the_backslashes_of_windows(tmp_path, monkeypatch, platform, folder):
    (tmp_path / "flags").write_text(r'-IC:\my" "dir\new')
    monkeypatch.setattr("sys.platform", platform)
    assert read_arguments([f"@{tmp_path / 'flags'}"]).include_paths == [folder]
