import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

from aero_perception.shapes.meshes import block
from mesh_pile import FLOOR, MeshPile, assert_pose, pose_matrix, turned


def test_a_washer_that_reads_too_far_is_put_on_the_floor_in_both_poses():
    pile = MeshPile().add("plain_washer_M10", (0, 0), turned())
    pile.depth[pile.depth < FLOOR] += 0.0007
    (pick,) = pile.pick(["plain_washer_M10"], gripper_opening=0.03).picks
    assert_pose(pick.part, pile.poses[0], metres=0.0002, either_way=True)
    assert pick.position[2] == pytest.approx(pick.part.position[2] - 0.001, abs=1e-4)


@pytest.mark.parametrize(("true_pitch", "slope", "wave"), [(0, 0.003, 0.0005), (7, 0, 0)])
def test_a_bar_is_laid_flat_only_if_wavy_depth_explains_its_pitch(
    tmp_path, true_pitch, slope, wave
):
    bar, path = block((24, 14, 8)), tmp_path / "bar.stl"
    trimesh.Trimesh(bar.vertices, bar.faces).export(path)
    pitched = Rotation.from_euler("y", true_pitch, degrees=True).as_matrix()
    pile = MeshPile().add(bar.scaled(0.001), (0, 0), pitched)
    rows, columns = np.nonzero(pile.depth < FLOOR)
    along = (columns - columns.mean()) / np.ptp(columns)
    pile.depth[rows, columns] += slope * along + wave * np.cos(2 * np.pi * along)
    (found,) = pile.pick([str(path)]).verified
    pitch = np.degrees(np.arcsin(abs(pose_matrix(found.part)[2, 0])))
    assert pitch == pytest.approx(true_pitch, abs=1.5)
