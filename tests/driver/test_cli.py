"""The command as a user runs it. Tests of files use -E, which takes the same path to and from them."""

import os
import shlex
import subprocess
import sys

import pytest

import hipfront
from hipfront.driver.flags import ROWS
from hipfront.source import tokens

KERNEL = "__global__ void fill(int *out) { *out = 7; }\n"
COMMAND = [sys.executable, "-m", "hipfront"]
PREPROCESS = "-target-cpu gfx942 -E "

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX devices and links")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HIPFRONT_TRACEBACK", "NO_COLOR", "TERM"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "k.hip").write_text(KERNEL)
    (tmp_path / "bad.hip").write_text("#error broken\n")
    return tmp_path


def run(line, stdin="", command=COMMAND, **keywords):
    keywords = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **keywords}
    return subprocess.run([*command, *shlex.split(line)], input=stdin, text=True, **keywords)


def output(line, stdin=""):
    done = run(line, stdin)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def run_after(setup, line):
    """The command, in a process that first runs some Python."""
    return run(line, command=[sys.executable, "-Pc", f"{setup}\nfrom hipfront.__main__ import main\nmain()"])


def assert_one_line(done, message):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert line.startswith("hipfront: error: ")
    assert message in line


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("line", ["--help", "-h", "-cc1 -help"])
def test_help_has_examples(line):
    assert "hipfront -target-cpu gfx942 -emit-llvm k.hip" in output(line)


def test_version():
    build = "pure Python" if tokens.__file__.endswith(".py") else "compiled with mypyc"
    assert output("--version") == f"hipfront version {hipfront.__version__} ({build})\n"


def test_the_help_has_the_commands_and_each_described_flag():
    words = output("--help").split()
    assert {"compile", "builtins", "test", "llc", "opt", "mlir-translate"} <= set(words)
    assert {flag.usage.split()[0] for flag in ROWS if flag.help} <= set(words)


def test_compiling_is_the_default_command_and_gets_its_words_untouched(folder):
    (folder / "-k.hip").write_text(KERNEL)
    assert output(f"compile {PREPROCESS} -- -k.hip") == output(f"{PREPROCESS} -- -k.hip") != ""


def test_a_host_cpus_macros_are_right_or_refused():
    assert output("--offload-arch=gfx942 -mavx2 -E -P -", "__AVX2__ __SSE3__ __FMA__").split() == [
        "1",
        "1",
        "__FMA__",
    ]
    assert "fill" in output("--offload-arch=gfx942 -march=native -E k.hip")
    done = run("--offload-arch=gfx942 -march=native -fsyntax-only -", "\n#ifdef __AVX__\n#endif\n")
    assert done.stderr.startswith("<stdin>:2:8: error: the value of '__AVX__' under '-march=native'")


def test_ir_goes_beside_the_input(folder):
    (folder / "dir").mkdir()
    (folder / "dir/a b.hip").write_text(KERNEL)
    assert output("-target-cpu gfx942 -emit-llvm 'dir/a b.hip' k.hip") == ""
    assert "amdgpu_kernel void @_Z4fillPi(" in (folder / "dir/a b.ll").read_text()
    assert (folder / "k.ll").exists()


def test_ir_is_what_the_api_gives():
    line = "-cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -x hip -fcuda-is-device -emit-llvm -o - k.hip"
    assert output(line) == hipfront.compile_file("k.hip", target_cpu="gfx942").ir


def test_ir_for_each_chip_of_the_driver(folder):
    output("--offload-arch=gfx90a --offload-arch=gfx1100 --cuda-device-only -S -emit-llvm k.hip")
    for chip in ("gfx90a", "gfx1100"):
        ir = (folder / f"k-hip-amdgcn-amd-amdhsa-{chip}.ll").read_text()
        assert "define protected amdgpu_kernel" in ir
        assert f'"target-cpu"="{chip}"' in ir


@pytest.mark.parametrize(
    ("flag", "present", "absent"),
    [
        ("-disable-O0-optnone", "noinline", "optnone"),
        ("--gpu-max-threads-per-block=256", '"1,256"', '"1,1024"'),
        ("-ffast-math", "fmul fast", "fmul contract"),
        ("-ffp-contract=off", "fmul float", "contract"),
        ("-fvisibility=hidden", "define protected", "declare hidden"),
        ("-fvisibility=hidden -fapply-global-visibility-to-externs", "declare hidden", "dso_local"),
    ],
)
def test_ir_follows_flag(flag, present, absent):
    source = "__device__ float f(); __global__ void k(float *x) { *x = *x * f(); }"
    ir = output(f"-target-cpu gfx942 -emit-llvm {flag} -", source)
    assert present in ir
    assert absent not in ir


def test_syntax_only_checks_and_writes_nothing(folder):
    assert output("-target-cpu gfx942 -fsyntax-only k.hip") == ""
    assert names(folder) == ["bad.hip", "k.hip"]
    done = run("-target-cpu gfx942 -fsyntax-only -", "__device__ int f() { return missing; }")
    assert done.returncode == 1
    assert done.stderr.startswith("<stdin>:1:29: error: ")


def test_preprocessor_flags(folder):
    (folder / "include").mkdir()
    (folder / "include/a.h").write_text("#define A 1\n")
    (folder / "b.h").write_text("#define B 2\n")
    text = output(PREPROCESS + "-Iinclude -include b.h -DC=3 -DD -UD -", "#include <a.h>\nA B C D\n")
    assert "1 2 3 D" in text


@pytest.mark.parametrize(
    ("flags", "macro", "expansion"),
    [
        ("-target-cpu gfx942", "__gfx942__", "1"),
        ("-target-cpu gfx942 -ffast-math", "__FAST_MATH__", "1"),
        ("-target-cpu gfx942 -munsafe-fp-atomics", "__AMDGCN_UNSAFE_FP_ATOMICS__", "1"),
        ("-target-cpu gfx942", "__GNUC__", "4"),
        ("-target-cpu sm_80", "__x86_64__", "1"),
        ("-target-cpu gfx942 -pthread", "_REENTRANT", "1"),
        ("-cc1 -target-cpu gfx942", "__GNUC__", "__GNUC__"),
        ("-triple amdgcn-amd-amdhsa -target-cpu gfx942", "__linux__", "__linux__"),
        ("--offload-arch=gfx942", "__EXCEPTIONS", "1"),
        ("--offload-arch=gfx942 -fno-exceptions", "__EXCEPTIONS", "__EXCEPTIONS"),
    ],
)
def test_flags_set_macros(flags, macro, expansion):
    assert f"[{expansion}]" in output(f"{flags} -E -", f"[{macro}]")


def test_preprocessed_forms():
    assert output(PREPROCESS + "-P -DA=1 -", "A\n").strip() == "1"
    assert "#define A 1" in output(PREPROCESS + "-dM -DA -").splitlines()


def test_standard_input_serves_every_chip():
    text = output("--offload-arch=gfx90a,gfx1100 -E -", "__amdgcn_processor__")
    assert '"gfx90a"' in text
    assert '"gfx1100"' in text


def test_a_failure_does_not_stop_later_inputs():
    done = run(PREPROCESS + "bad.hip missing.hip k.hip")
    assert done.returncode == 1
    assert done.stderr.splitlines()[1] == "bad.hip:1:2: error: broken"
    assert "1 error generated when compiling for gfx942.\n" in done.stderr
    assert done.stderr.startswith("hipfront: error: cannot read 'missing.hip'")
    assert "fill" in done.stdout


@pytest.mark.parametrize(("flag", "status", "word"), [("", 0, "warning:"), ("-Werror", 1, "error:")])
def test_warnings(flag, status, word):
    done = run(PREPROCESS + flag + " -", "#warning careful\n")
    assert done.returncode == status
    assert f"{word} careful" in done.stderr


def test_a_failure_leaves_the_folder_as_it_was(folder):
    (folder / "out").write_text("old")
    assert run(PREPROCESS + "bad.hip -o out").returncode == 1
    assert (folder / "out").read_text() == "old"
    assert names(folder) == ["bad.hip", "k.hip", "out"]


@posix_only
def test_a_failed_write_leaves_the_folder_as_it_was(folder):
    (folder / "out").write_text("old")
    setup = "import resource, sys; sys.dont_write_bytecode = True"
    done = run_after(
        f"{setup}; resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))", PREPROCESS + "k.hip -o out"
    )
    assert_one_line(done, "cannot write 'out'")
    assert (folder / "out").read_text() == "old"
    assert names(folder) == ["bad.hip", "k.hip", "out"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "no input files"),
        ("-target-cpu gfx942 -emit-lvm k.hip", "did you mean '-emit-llvm'?"),
        (PREPROCESS + "missing.hip", "cannot read 'missing.hip'"),
        (PREPROCESS + ".", "cannot read '.'"),
        (PREPROCESS + "@missing", "cannot read response file 'missing'"),
        (PREPROCESS + "k.hip -o .", "cannot write '.'"),
        (PREPROCESS + "k.hip -o nowhere/out", "cannot write 'nowhere/out'"),
        (PREPROCESS + "k.hip -o ./k.hip", "would overwrite an input"),
        (PREPROCESS + "-include k.hip - -o k.hip", "would overwrite an input"),
    ],
)
def test_mistakes_get_one_line(folder, line, message):
    assert_one_line(run(line), message)
    assert (folder / "k.hip").read_text() == KERNEL


@posix_only
def test_an_input_is_safe_under_another_name(folder):
    (folder / "link").symlink_to("k.hip")
    assert_one_line(run(PREPROCESS + "k.hip -o link"), "would overwrite an input")


@posix_only
def test_output_follows_a_link(folder):
    (folder / "link").symlink_to("real")
    output(PREPROCESS + "k.hip -o link")
    assert (folder / "link").is_symlink()
    assert "fill" in (folder / "real").read_text()


@posix_only
def test_a_named_pipe_is_written_in_place(folder):
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        output(PREPROCESS + "k.hip -o pipe")
        assert "fill" in reader.read()
    assert (folder / "pipe").is_fifo()


@posix_only
def test_a_closed_pipe_gets_one_line():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as pipe:
        assert_one_line(run(PREPROCESS + "k.hip", stdout=pipe), "cannot write standard output")


@posix_only
@pytest.mark.parametrize(("flag", "coloured"), [("", True), ("-fno-color-diagnostics", False)])
def test_colour_on_a_terminal(flag, coloured):
    screen, terminal = os.openpty()
    with open(screen, "rb", buffering=0) as reader, open(terminal) as writer:
        run(PREPROCESS + flag + " bad.hip", stderr=writer)
        assert (b"\x1b[" in reader.read(4096)) == coloured


def test_colour_in_a_pipe_only_on_request():
    assert "\x1b[" not in run(PREPROCESS + "bad.hip").stderr
    assert "\x1b[" in run(PREPROCESS + "-fcolor-diagnostics bad.hip").stderr


def test_a_bug_is_an_internal_error_unless_a_traceback_is_asked_for(monkeypatch):
    setup = "import hipfront.lex.preprocessor as p; p.preprocessed_text = lambda *_, **__: 1 / 0"
    done = run_after(setup, PREPROCESS + "k.hip")
    assert done.returncode == 1
    assert "internal error while compiling 'k.hip': ZeroDivisionError" in done.stderr
    assert "Traceback" not in done.stderr
    monkeypatch.setenv("HIPFRONT_TRACEBACK", "1")
    assert "Traceback" in run_after(setup, PREPROCESS + "k.hip").stderr


def test_preprocessing_imports_no_later_stage():
    done = run(PREPROCESS + "k.hip", command=[sys.executable, "-X", "importtime", *COMMAND[1:]])
    modules = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "hipfront.lex" in modules
    assert not modules & {
        "hipfront.parse",
        "hipfront.sema",
        "hipfront.tree.c_base",
        "pycparser",
        "llvmlite",
    }


def test_an_included_header_is_not_overwritten(folder):
    (folder / "top.hip").write_text('#include "k.hip"\n')
    assert_one_line(run(PREPROCESS + "top.hip -o k.hip"), "would overwrite an input")
    assert (folder / "k.hip").read_text() == KERNEL


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_under_a_listing_gets_one_line():
    with open("/dev/full", "w") as full:
        done = run("builtins", stdout=full)
    assert (done.returncode, done.stderr) == (1, "hipfront: error: No space left on device\n")


@posix_only
def test_a_working_folder_that_is_gone_gets_one_line(folder):
    setup = "import os; os.mkdir('gone'); os.chdir('gone'); os.rmdir('../gone')"
    done = run_after(setup, f"--offload-arch=gfx942 -c {folder}/k.hip")
    assert (done.returncode, done.stderr) == (1, "hipfront: error: No such file or directory\n")
    assert run_after(setup, f"--offload-arch=gfx942 -c {folder}/k.hip -o {folder}/k.co").returncode == 0


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("k.hip", b"\xef\xbb\xbf" + KERNEL.encode()),
        ("k.hip", KERNEL.replace(" ", "\r\n").encode()),
        ("k.hip", b"// caf\xe9\n" + KERNEL.encode()),
        ("k.hip", KERNEL.strip().encode()),
        ("un été.hip", KERNEL.encode()),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_code(folder, name, data):
    clean = output("-target-cpu gfx942 -O3 -S -o - k.hip")
    (folder / name).write_bytes(data)
    assert output(f"-target-cpu gfx942 -O3 -S -o - '{name}'") == clean


def test_an_empty_file_is_a_module_without_functions(folder):
    (folder / "k.hip").write_text("")
    text = output("-target-cpu gfx942 -emit-llvm -o - k.hip")
    assert "target triple" in text
    assert "define" not in text


@posix_only
@pytest.mark.usefixtures("heeds_interrupts")
def test_an_interrupt_leaves_the_old_output(folder):
    (folder / "k.ll").write_text("old")
    setup = "import os, signal; os.replace = lambda *_: signal.raise_signal(signal.SIGINT)"
    done = run_after(setup, "-target-cpu gfx942 -emit-llvm k.hip")
    assert (done.returncode, done.stderr) == (130, "")
    assert (folder / "k.ll").read_text() == "old"
    assert sorted(path.name for path in folder.iterdir()) == ["bad.hip", "k.hip", "k.ll"]
