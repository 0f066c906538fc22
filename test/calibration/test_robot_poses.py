"""robot_poses.csv, as people and spreadsheets save it."""

import numpy as np
import pytest

from aero_perception.calibration.robot_poses import read_robot_poses
from aero_perception.core.errors import InputError

HEADER, ROW = "image,x,y,z,qx,qy,qz,qw\n", "a.png,0.5,-0.25,0,0.5,0.5,0.5,0.5\n"
MATRIX = np.array([[0, 0, 1, 0.5], [1, 0, 0, -0.25], [0, 1, 0, 0], [0, 0, 0, 1]])


def read(tmp_path, text, encoding="utf-8"):
    (file := tmp_path / "robot_poses.csv").write_bytes(text.encode(encoding))
    return read_robot_poses(file)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ROW,
        "\ufeff" + (HEADER + ROW).replace("\n", "\r\n"),
        "Cell 3, Tuesday\n\n" + HEADER.upper() + "# warm\n" + ROW + ",,,,,,,\n",
        "sep=;\nimage;x;y;z;qx;qy;qz;qw\na.png;0,5;-0,25;0;0,5;0,5;0,5;0,5\n",
        (HEADER + ROW).replace(",", "\t"),
        (HEADER + ROW).replace(",", "  "),
        "qw, qx, qy, qz, File, note, x, y, z\n.5, .5, .5, .5, a.png, ok, 5e-1, \u22120.25, 0\n",
        "image,X [mm],Y [mm],Z [mm],roll (°),pitch (°),yaw (°)\na.png,500,-250,0,90,0,90\n",
        "image,x_cm,y_cm,z_cm,rx,ry,rz\na.png,50,-25,0,1.2091996,1.2091996,1.2091996\n",
    ],
)
def test_every_form_gives_the_same_pose(tmp_path, text):
    poses = read(tmp_path, text)
    assert poses.images == ("a.png",)
    assert poses.matrices[0] == pytest.approx(MATRIX, abs=1e-6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ROW, "with the header image,x,y,z"),
        (HEADER, "has no poses"),
        (HEADER.replace(",qw", "") + ROW, "needs the columns qx"),
        (HEADER.replace(",x,", ",x_mm,") + ROW, "one unit"),
        (HEADER + ROW.replace("-0.25", "n/a"), "line 2: y must be a plain number"),
        (HEADER + ROW[:-5], "line 2: qw must be a plain number"),
        (HEADER + ROW.replace("0.5", "0,5"), "line 2 has more cells"),
        (HEADER + ROW.replace("0.5\n", "5\n"), "line 2: .* no quaternion"),
        (HEADER + ROW + ROW.replace("-0.25", "0"), "line 3 gives a.png a second pose"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=f"robot_poses.csv: .*{message}"):
        read(tmp_path, text)
