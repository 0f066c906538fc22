from dataclasses import replace

import numpy as np
import pytest

from aero_perception.core.errors import InputError
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.shapes.units import Unit
from aero_perception.synth.bin.writing import write_bin_set
from aero_perception.synth.objects.user_bin import read_bin
from aero_perception.synth.settings import BinSettings, Condition
from cad_files import open_bin, rivet


@pytest.fixture
def settings(tmp_path):
    open_bin().export(tmp_path / "bin.stl")
    return BinSettings(
        bin_mesh=str(tmp_path / "bin.stl"),
        condition=Condition.NORMAL,
        size_wh=(96, 72),
        quality=0.25,
        fixed_camera=True,
        intrinsics=(180, 180, 47.5, 35.5),
        distance=0.3,
    )


def test_a_bin_is_stood_up_and_measured(tmp_path):
    open_bin().export(tmp_path / "bin.stl")
    found = read_bin(tmp_path / "bin.stl", Unit.MILLIMETRE)
    assert found.inner_size == pytest.approx([0.1, 0.06, 0.038], abs=0.002)
    assert found.mesh.vertices.min(axis=0) == pytest.approx([-0.052, -0.032, -0.002], abs=2e-4)


def test_parts_lie_in_it_and_its_rim_is_in_the_depth(tmp_path, settings):
    write_bin_set(tmp_path / "out", 1, settings)
    (frame,) = read_stored_frames(tmp_path / "out")
    positions = np.array([each["pose"]["position"] for each in frame.annotations])
    assert (np.abs(positions[:, :2]) < (0.05, 0.03)).all()
    assert frame.depth[35, 12] == pytest.approx(0.3 - 0.038, abs=3e-4)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"parts": "hex_bolt_M12x120"}, "too small for hex_bolt_M12x120"),
        ({"parts": "hex_nut_M3", "distance": 0.04}, "38 mm high"),
        ({"bin_mesh": "missing.stl"}, "no such file"),
    ],
)
def test_what_does_not_suit_it_is_named(tmp_path, settings, change, message):
    with pytest.raises(InputError, match=message):
        write_bin_set(tmp_path / "out", 1, replace(settings, **change))


def test_a_solid_is_no_bin(tmp_path):
    rivet().apply_scale(5).export(tmp_path / "rivet.stl")
    with pytest.raises(InputError, match="needs an open bin"):
        read_bin(tmp_path / "rivet.stl", Unit.MILLIMETRE)
