"""The calibration file, as `aero calibrate` writes it and as people type it."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from aero_perception.core.errors import InputError
from aero_perception.geometry.hand_eye import HandEye, hand_eye_text, read_hand_eye

TYPED = "camera: fixed\ntranslation: [0.5, 0, 1e-1]\nrotation: [0, 0, 0.707, 0.707]\n"
AS_ROS_PRINTS = """\
Camera: Fixed
translation: {x: 0.5, y: 0, z: 0.1}
rotation:
  w: 0.707
  x: 0
  y: 0
  z: 0.707
"""


def test_a_written_file_reads_back(tmp_path):
    matrix = np.eye(4)
    matrix[:3] = np.c_[Rotation.from_rotvec([2, -1, 1.5]).as_matrix(), [0.05, -1e-5, 0.1]]
    written = HandEye.from_matrix("flange", matrix, "wrist", "eye")
    (file := tmp_path / "hand_eye.yaml").write_text(hand_eye_text(written, {"views": 8}))
    read = read_hand_eye(file)
    assert (read.camera, read.parent_frame, read.child_frame) == ("flange", "wrist", "eye")
    assert read.matrix == pytest.approx(matrix, abs=1e-6)


@pytest.mark.parametrize("text", [TYPED, AS_ROS_PRINTS])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_file_needs_three_lines(tmp_path, text, encoding):
    (file := tmp_path / "typed.yaml").write_text(text, encoding, newline="\r\n")
    read = read_hand_eye(file)
    assert (read.camera, read.parent_frame) == ("fixed", "base_link")
    assert read.matrix @ [1, 0, 0, 1] == pytest.approx([0.5, 1, 0.1, 1])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("camera: fixed", "", "has no camera"),
        ("fixed", "ceiling", "flange or fixed"),
        ("0.5,", "500,", "not millimetres"),
        ("0.5,", "0,5,", r"translation must be \[x, y, z\]"),
        ("0.5,", "nan,", "plain numbers"),
        ("0.707, 0.707", "1.57", r"rotation must be \[x, y, z, w\]"),
        ("0.707, 0.707", "0.707, 0.07", "length 1"),
        ("]", "", "is not YAML"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, message):
    (file := tmp_path / "typed.yaml").write_text(TYPED.replace(old, new))
    with pytest.raises(InputError, match=f"typed.yaml: .*{message}"):
        read_hand_eye(file)
