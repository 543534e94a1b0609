"""Chips, feature flags and predefined macros. The expected values are Clang 23's."""

import pytest

from hipfront.target.chips import (
    IgnoredAttributeError,
    TargetError,
    all_chips,
    chip_names,
    known_features,
    make_target,
)
from hipfront.target.features import satisfies
from hipfront.target.macros import predefined_macros
from options import options_with

FAST_MATH = frozenset({"nnan", "ninf", "nsz", "arcp", "afn", "reassoc"})


def macros(cpu="gfx942", features=(), **options):
    return predefined_macros(make_target(cpu, features), options_with(**options))


def test_every_name_makes_a_target():
    for name in chip_names():
        target = make_target(name)
        assert (target.cpu, target.triple, target.feature_attribute) == (name, "amdgcn-amd-amdhsa", "")
        assert target.has(f"wavefrontsize{target.wave_size}")
    assert all(chip.features <= known_features() for chip in all_chips())


def test_an_alias_keeps_its_spelling_but_defines_the_chips_macros():
    assert make_target("fiji").chip.name == "gfx803"
    assert macros("fiji")["__amdgcn_processor__"] == '"gfx803"'


def test_no_chip_has_no_features_and_no_chip_macros():
    assert make_target("").features == frozenset()
    assert make_target("", ["+wavefrontsize64", "+gws"]).feature_attribute == "+gws,+wavefrontsize64"
    assert "__amdgcn_processor__" not in macros("")


@pytest.mark.parametrize(
    ("cpu", "features", "wave_size", "lds", "stack"),
    [
        ("gfx600", [], 64, 32768, 131056),
        ("gfx90a", [], 64, 65536, 131056),
        ("gfx950", [], 64, 163840, 131056),
        ("gfx1100", [], 32, 65536, 262136),
        ("gfx1100", ["+wavefrontsize64"], 64, 65536, 131068),
        ("gfx1250", [], 32, 327680, 2097144),
    ],
)
def test_wave_size_and_limits(cpu, features, wave_size, lds, stack):
    target = make_target(cpu, features)
    assert (target.wave_size, target.lds_limit, target.stack_limit) == (wave_size, lds, stack)


@pytest.mark.parametrize(
    ("cpu", "features", "attribute"),
    [
        ("gfx942", ["+wavefrontsize64", "+dl-insts"], ""),
        ("gfx942", ["-xnack", "+cumode", "+a16"], "+a16,+cumode,-xnack"),
        ("gfx942", ["-mai-insts", "+mai-insts"], ""),
        ("gfx942", ["+image-insts"], ""),
        ("gfx1100", ["+wavefrontsize32"], ""),
        ("gfx1100", ["-wavefrontsize32", "+wavefrontsize64"], "+wavefrontsize64,-wavefrontsize32"),
    ],
)
def test_the_attribute_lists_what_differs_from_the_chip(cpu, features, attribute):
    assert make_target(cpu, features).feature_attribute == attribute


def test_flags_change_features_unless_they_are_read_only():
    target = make_target("gfx942", ["-mai-insts", "+image-insts", "-gws"])
    assert (target.has("mai-insts"), target.has("image-insts"), target.has("gws")) == (False, False, True)


@pytest.mark.parametrize(
    ("cpu", "features", "message"),
    [
        ("gfx9422", [], "unknown target CPU 'gfx9422'; did you mean 'gfx942'"),
        ("none", [], "unknown target CPU 'none'"),
        ("gfx942", ["+xnak"], "unknown target feature 'xnak'; did you mean 'xnack'"),
        ("gfx942", ["xnack"], "must start with"),
        ("gfx942", [""], "must start with"),
        ("gfx942", ["+wavefrontsize32"], "gfx942 has only wave64"),
        ("gfx1250", ["-wavefrontsize32"], "gfx1250 has only wave32"),
        ("gfx1100", ["+wavefrontsize32", "+wavefrontsize64"], "mutually exclusive"),
    ],
)
def test_refused_targets(cpu, features, message):
    with pytest.raises(TargetError, match=message):
        make_target(cpu, features)


def test_a_target_attribute_adds_to_the_flags():
    base = make_target("gfx1100", ["+cumode"])
    assert base.with_attribute("no-dpp, mai-insts").feature_attribute == "+cumode,+mai-insts,-dpp"
    assert base.with_attribute("wavefrontsize64").wave_size == 64
    other = base.with_attribute("arch=gfx942")
    assert (other.cpu, other.wave_size, other.has("mai-insts")) == ("gfx942", 64, True)


@pytest.mark.parametrize("text", ["arch=nothing", "tune=gfx90a"])
def test_ignored_target_attributes(text):
    with pytest.raises(IgnoredAttributeError, match="attribute ignored"):
        make_target("gfx1100").with_attribute(text)


@pytest.mark.parametrize(
    ("expression", "holds"),
    [("", True), ("a,b", True), ("a,x", False), ("x|b", True), ("x,y|a", True), ("x,(y|a)", False)],
)
def test_feature_expressions(expression, holds):
    assert satisfies(frozenset("ab"), expression) is holds


def test_macros_of_the_chip():
    found = macros("gfx942", ["+xnack", "-sramecc"])
    assert found["__gfx942__"] == found["__GFX9__"] == found["__HIP_NO_IMAGE_SUPPORT"] == "1"
    assert found["__amdgcn_target_id__"] == '"gfx942:sramecc-:xnack+"'
    assert found["__amdgcn_feature_sramecc__"] == "0"
    assert "__AMDGCN_WAVEFRONT_SIZE__" not in found
    assert macros("gfx1100")["__AMDGCN_CUMODE__"] == "0"
    assert macros("gfx1100", ["+cumode"])["__AMDGCN_CUMODE__"] == "1"


def test_macros_of_a_generic_target():
    found = macros("gfx9-generic", ["+xnack"])
    assert found["__gfx9_generic__"] == "1"
    assert found["__amdgcn_target_id__"] == '"gfx9-generic:xnack+"'
    assert "__amdgcn_feature_xnack__" not in found


@pytest.mark.parametrize(("standard", "value"), [(98, "199711L"), (17, "201703L"), (2020, "202002L")])
def test_macros_of_the_standard(standard, value):
    assert macros(standard=standard)["__cplusplus"] == value


def test_macros_of_the_driver_and_the_dialect():
    assert macros()["__INT64_C(c)"] == "c##LL"
    assert macros()["__USER_LABEL_PREFIX__"] == ""
    assert macros(driver_macros=True)["__INT64_C(c)"] == "c##L"
    assert "linux" in macros(driver_macros=True)
    assert "linux" not in macros(driver_macros=True, gnu_extensions=False)


def test_macros_of_fast_math():
    assert macros()["__FINITE_MATH_ONLY__"] == "0"
    finite = macros(fast_math_flags=frozenset({"nnan", "ninf"}))
    assert finite["__FINITE_MATH_ONLY__"] == "1"
    assert "__FAST_MATH__" not in finite
    assert "__FAST_MATH__" in macros(fast_math_flags=FAST_MATH)


def test_remembered_macros_cannot_be_changed():
    with pytest.raises(TypeError):
        macros()["__HIP__"] = "0"
