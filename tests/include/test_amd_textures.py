"""AMD's textures and surfaces, on models of the device library that note what they are asked."""

import numpy as np
import pytest

import cpu
import hipfront

IMAGE, SAMPLER = 4096, 4096 + 48
TEXEL = np.int32([-2, 3, 260, 5])
GRADIENTS = {
    1: ("5, 6", [5, 6]),
    2: ("float2{5, 6}, float2{7, 8}", [5, 6, 7, 8]),
    4: ("float4{5, 6, 7, 9}, float4{8, 7, 6, 9}", [5, 6, 7, 0, 8, 7, 6, 0]),
}
# For each shape: its arguments, the library's name for it, the coordinates there, and a gradient's lanes.
SHAPES = {
    "1D": ("1", "1D", [1], 1),
    "2D": ("1, 2", "2D", [1, 2], 2),
    "3D": ("1, 2, 3", "3D", [1, 2, 3, 0], 4),
    "1DLayered": ("1, 2", "1Da", [1, 2], 1),
    "2DLayered": ("1, 2, 3", "2Da", [1, 2, 3, 0], 2),
    "Cubemap": ("1, 2, 3", "CM", [1, 2, 3, 0], 4),
    "CubemapLayered": ("1, 2, 3, 4", "CMa", [1, 2, 3, 4], 4),
}
SURFACES = {
    "1D": ("", "1D", []),
    "2D": (", 2", "2D", [2]),
    "3D": (", 2, 3", "3D", [2, 3, 0]),
    "1DLayered": (", 2", "lod_1D", [2]),
    "2DLayered": (", 2, 3", "lod_2D", [2, 3]),
    "Cubemap": (", 2, 3", "CM", [2, 3]),
    "CubemapLayered": (", 2, 3, 4", "lod_CM", [2, 3, 4]),
}


def calls():
    """A statement, and the library's function and arguments that it should come to."""
    yield "tex1Dfetch<int4>(object, 7)", ["load_1Db", IMAGE, 7]
    yield "tex1Dfetch(REFERENCE(1D), 7)", ["load_1Db", IMAGE, 7]
    for channel in range(4):
        yield (
            f"tex2Dgather<int4>(object, 1, 2, {channel})",
            [f"gather4{'argb'[channel]}_2D", IMAGE, SAMPLER, 1, 2],
        )
        yield (
            f"tex2Dgather(REFERENCE(2D), 1, 2, {channel})",
            [f"gather4{'rgba'[channel]}_2D", IMAGE, SAMPLER, 1, 2],
        )
    for shape, (given, kind, at, lanes) in SHAPES.items():
        plain, (written, gradients) = [f"sample_{kind}", IMAGE, SAMPLER, *at], GRADIENTS[lanes]
        for opening in "<int4>(object", f"(REFERENCE({shape})":
            is_object = "object" in opening
            yield f"tex{shape}{opening}, {given})", plain
            level = plain if is_object and "DLayered" in shape else [f"sample_lod_{kind}", *plain[1:], 9]
            yield f"tex{shape}Lod{opening}, {given}, 9)", level
            passed = gradients[4:] * 2 if is_object and shape == "3D" else gradients
            call = [] if "Cube" in shape else [f"sample_grad_{kind}", *plain[1:], *passed]
            yield f"tex{shape}Grad{opening}, {given}, {written})", call
    for shape, (given, kind, at) in SURFACES.items():
        yield f"(surf{shape}read(out, surface, 48{given}), *out)", [f"load_{kind}", IMAGE, 3, *at]
        yield (
            f"(surf{shape}write(char2(-1, 2), surface, 48{given}), *out)",
            [f"store_{kind}", IMAGE, 3, *at, -1, 2, 0, 0],
        )


CALLS = dict(calls())


def source(*statements):
    cases = "".join(f"case {index}: {statement}; break;\n" for index, statement in enumerate(statements))
    return f"""#include <hip/hip_runtime.h>
        #define REFERENCE(shape) static_cast<texture<int4, hipTextureType##shape> &>(reference)
        extern "C" __device__ void test(int4 *out, const int *which) {{
          const auto object = hipTextureObject_t({IMAGE});
          const auto surface = surfaceReference{{hipSurfaceObject_t({IMAGE})}}.surfaceObject;
          textureReference reference{{.channelDesc = hipChannelFormatDesc(), .textureObject = object}};
          switch (*which) {{ {cases} }}
        }}"""


def library(asked, type=10, order=8):
    """By default a texel has four channels of four bytes."""

    def image(name, *arguments):
        if name[1].startswith("store"):
            arguments = (*arguments[:-1], arguments[-1].view(np.int32))
        asked.extend([name[1], *(lane for argument in arguments for lane in argument.tolist())])
        return TEXEL.view(np.float32)

    return {
        r"__ockl_image_channel_data_type_\w+": lambda name, image: type,
        r"__ockl_image_channel_order_\w+": lambda name, image: order,
        r"__ockl_image_(\w+)": image,
    }


def test_each_function_asks_the_library_for_its_texel():
    asked = []
    with cpu.compiled(source(*[f"*out = {call}" for call in CALLS]), 2, models=library(asked)) as test:
        for index, (call, want) in enumerate(CALLS.items()):
            out = np.zeros(4, np.int32)
            asked.clear()
            test(out, np.int32([index]))
            assert asked == want, call
            assert out.tolist() == (TEXEL.tolist() if want and "write" not in call else [0] * 4), call


@pytest.mark.parametrize(
    ("statement", "want"),
    [
        ("tex1D((float2 *)out, object, 1)", TEXEL[:2]),
        ("*(char *)out = tex1D<char>(object, 1)", np.int8([-2])),
        ("*(uchar4 *)out = tex1D<uchar4>(object, 1)", np.uint8([254, 3, 4, 5])),
        ("*(short2 *)out = tex1D<short2>(object, 1)", np.int16([-2, 3])),
        ("*(float2 *)out = tex1D((texture<char2, 1, hipReadModeNormalizedFloat> &)reference, 1)", TEXEL[:2]),
    ],
)
def test_a_texel_becomes_the_type_asked_for(statement, want):
    out = np.zeros(16, np.uint8)
    cpu.run(source(statement), out, np.int32([0]), models=library([]))
    assert out.tobytes() == want.tobytes().ljust(16, b"\0")


@pytest.mark.parametrize(("type", "order", "column"), [(0, 0, 72), (14, 2, 18), (4, 4, 8), (15, 8, 4)])
def test_a_surface_counts_its_rows_in_bytes(type, order, column):
    asked = []
    statement = "surf1Dread(out, surface, 72)"
    cpu.run(source(statement), np.zeros(4, np.int32), np.int32([0]), models=library(asked, type, order))
    assert asked == ["load_1D", IMAGE, column]


@pytest.mark.parametrize(
    ("chip", "type", "message"),
    [("gfx942", "float", "no instructions for textures"), ("gfx1100", "float3", "a texel must be")],
)
def test_what_no_chip_can_read_is_refused(chip, type, message):
    with pytest.raises(hipfront.CompileError, match=message):
        hipfront.compile(source(f"tex1D<{type}>(object, 1)"), chip)


def test_a_reference_is_a_device_variable_with_amds_symbol_and_size():
    source = """#include <hip/hip_runtime.h>
        texture<float, 2> image(1, hipFilterModeLinear);
        static_assert(sizeof image == 88);
        __global__ void k(float *p, texture<float> row) { *p = tex2D(image, 1, 2) + tex1D(row, 3); }"""
    result = hipfront.compile(source, options=["--offload-arch=gfx1100", "-O0"])
    assert "@image = protected addrspace(1) externally_initialized global" in result.ir
    assert result.kernels[0].symbol == "_Z1kPf7textureIfLi1EL18hipTextureReadMode0EE"
