"""RUN lines for targets that hipfront does not have."""

import pytest

from hipfront.testing.foreign import unsupported_lines
from hipfront.testing.script import RunLine


def reasons(*commands):
    return unsupported_lines([RunLine(number, command) for number, command in enumerate(commands, 1)])


@pytest.mark.parametrize(
    ("command", "target"),
    [
        ("hipfront -cc1 -triple x86_64-linux-gnu -aux-triple amdgcn k.hip", "the host"),
        ('not hipfront -cc1 "-triple" "aarch64" k.hip', "the host"),
        ("hipfront --cuda-host-only k.hip", "the host"),
        ("llc -mtriple=x86_64 < k.ll", "the host"),
        ("hipfront -cc1 -triple=spirv64-amd-amdhsa -fcuda-is-device k.hip", "SPIR-V"),
        ("hipfront --offload-arch=amdgcnspirv k.hip", "SPIR-V"),
        ("hipfront -cc1 -triple amdgcn k.cl", "OpenCL"),
        ("hipfront -cc1 -triple amdgcn -x cl k.txt", "OpenCL"),
        ("hipfront -cc1 -triple amdgcn -x hip k.cl", None),
        ("hipfront -cc1 -triple amdgpu9.42 -aux-triple x86_64 k.hip", None),
        ("grep -triple x86_64 k.hip", None),
    ],
)
def test_the_target_of_a_line(command, target):
    assert reasons(command).get(1) == target


def test_a_line_that_needs_an_unsupported_one_is_unsupported():
    host, device = "hipfront -cc1 -triple x86_64 k.hip", "hipfront -cc1 -triple amdgcn k.hip"
    found = reasons(f"{host} > a", f"{device} -o b", "cat b a", "cat b", f"{device} -o a", "cat a")
    assert list(found) == [1, 3]
