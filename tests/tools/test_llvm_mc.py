import subprocess
import sys

import pytest

from hipfront.backend.objects import elf


def llvm_mc(text, *flags):
    command = [sys.executable, "-m", "hipfront", "llvm-mc", "-triple=amdgcn", *flags]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def test_encodings_and_errors_are_printed_as_llvm_prints_them():
    done = llvm_mc(
        "top: v_add_f32 v0,  s1, v2 ; sum\n\n\ts_nop v1\ns_branch top\n", "-mcpu=gfx942", "-show-encoding"
    )
    assert done.stdout == (
        "top:\n"
        "\tv_add_f32_e32 v0, s1, v2        ; encoding: [0x01,0x04,0x00,0x02]\n"
        "\ts_branch top                    ; encoding: [A,A,0x82,0xbf]\n"
    )
    assert done.stderr.startswith("<stdin>:3:8: error: invalid operand for instruction")
    assert done.returncode == 1


def test_an_object_for_wide_waves(tmp_path):
    flags = ["-mcpu=gfx1100", "-mattr=+wavefrontsize64", "-filetype=obj", "-o", str(tmp_path / "k.o")]
    assert llvm_mc("v_cmp_eq_u32 vcc_lo, v0, v1", *flags).returncode == 1
    assert not (tmp_path / "k.o").exists()
    assert llvm_mc("v_cmp_eq_u32 vcc, v0, v1", *flags).returncode == 0
    file = elf.File((tmp_path / "k.o").read_bytes())
    assert [file.contents(each).hex() for each in file.sections if each.name == b".text"] == ["0003947c"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "no chip is given"),
        (["-mcpu=gfx803"], "does not know the chip 'gfx803'"),
        (["-mcpu=gfx942", "-mattr=+wavefrontsize32"], "not supported for gfx942"),
        (["-mcpu=gfx942", "-triple=nvptx64"], "only amdgcn"),
    ],
)
def test_flags_that_cannot_be_honoured_are_errors(flags, message):
    done = llvm_mc("s_nop 0", *flags)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
