import numpy as np
import pytest
import trimesh
from pycocotools import mask as coco_masks
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from typer.testing import CliRunner

from aero_perception.cli.synth import app
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.errors import InputError
from aero_perception.data.reading import read_set
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.shapes.mesh_files import mesh_files, read_mesh
from aero_perception.shapes.units import Unit
from aero_perception.synth.bin.views import BinViews
from aero_perception.synth.generated.bent import sheet_metal, wire_form
from aero_perception.synth.generated.milled import milled_block
from aero_perception.synth.generated.moulded import housing, superquadric, vessel
from aero_perception.synth.generated.prisms import HOLE, Region, prism, rounded_rectangle
from aero_perception.synth.generated.turned import turned_part
from aero_perception.synth.objects.user_parts import surface_samples
from aero_perception.synth.settings import BinSettings, Condition


def synth(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def solid(mesh):
    joined = trimesh.Trimesh(mesh.vertices, mesh.faces)
    joined.update_faces(joined.nondegenerate_faces())
    return joined


@pytest.mark.parametrize(
    "build", [turned_part, milled_block, sheet_metal, wire_form, housing, vessel, superquadric]
)
def test_shapes_are_closed_solids(build):
    for seed in range(5):
        assert solid(build(np.random.default_rng(seed)).whole).is_volume


def test_a_prism_has_the_volume_of_its_regions():
    sides_and_heights = ((1, (0, 0.3)), (0.6, (0.05, 0.1)), (0.2, HOLE))
    mesh = prism([Region(rounded_rectangle(side, side, 0), z) for side, z in sides_and_heights])
    assert solid(mesh).volume == pytest.approx(0.64 * 0.3 + 0.32 * 0.05)


def test_saved_shapes_repeat_and_two_seeds_share_none(tmp_path, folder_bytes):
    for name, seed in (("a", 1), ("again", 1), ("b", 2)):
        synth("shapes", "--out", tmp_path / name, "--count", 5, "--seed", seed)
    first, again, other = (folder_bytes(tmp_path / name) for name in ("a", "again", "b"))
    assert first == again and not {*first.values()} & {*other.values()}
    families = {name.partition("_")[0] for name in first}
    assert families == {"turned", "milled", "bent", "moulded", "assembled"}
    for path in mesh_files(tmp_path / "a"):
        assert 0.005 <= np.ptp(read_mesh(path, Unit.MILLIMETRE).vertices, axis=0).max() <= 0.3


def test_a_sets_saved_meshes_at_its_poses_explain_its_depth(tmp_path):
    options = "--parts generated --condition cluttered --count 1 --size 128 96 --quality 0.25"
    synth("bin", "--out", tmp_path / "set", *options.split())
    synth("shapes", tmp_path / "set", "--out", tmp_path / "meshes")
    assert read_set(tmp_path / "set").problems == []
    (frame,) = read_stored_frames(tmp_path / "set")
    assert {each["category"] for each in frame.annotations} == {"object"}
    rows, columns = np.indices(frame.depth.shape)
    rays = np.dstack([columns, rows, np.ones_like(rows)]) @ np.linalg.inv(frame.intrinsics).T
    for each in frame.annotations:
        mesh = read_mesh(tmp_path / "meshes" / f"{each['part_type']}.stl", Unit.MILLIMETRE)
        seen = (rays * frame.depth[..., None])[coco_masks.decode(each["segmentation"]) > 0]
        pose = each["part_pose"]
        local = Rotation.from_quat(pose["orientation"]).inv().apply(seen - pose["position"])
        distances, _ = KDTree(surface_samples(mesh, 20_000)).query(local)
        assert distances.max() < 0.03 * np.ptp(mesh.vertices, axis=0).max() + 1e-4


@pytest.mark.parametrize("condition", [Condition.BINNED, Condition.CLUTTERED, Condition.EMPTY])
def test_nothing_among_generated_shapes_is_unlabelled(condition):
    views = BinViews(BinSettings(parts="generated", condition=condition, distance=0.1), None)
    scene = views.scene(0)
    bodies = [*scene.bodies, *(body for each in scene.neighbours for body in each.bodies)]
    assert bool(bodies) == (condition is not Condition.EMPTY)
    for body in bodies:
        assert body.pieces[0].part.category == "object" and body.pieces[0].part.length < 0.05


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either"),
        ([SAMPLE_FOLDER, "--seed", 1], "either"),
        ([SAMPLE_FOLDER], "--parts generated"),
        (["--count", 1], "is not empty"),
    ],
)
def test_saving_refuses_and_leaves_the_folder_alone(tmp_path, folder_bytes, arguments, message):
    (tmp_path / "mine.stl").write_bytes(b"mine")
    with pytest.raises(InputError, match=message):
        synth("shapes", "--out", tmp_path, *arguments)
    assert folder_bytes(tmp_path) == {"mine.stl": b"mine"}
