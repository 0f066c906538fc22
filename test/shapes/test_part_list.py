import numpy as np
import pytest
import trimesh

from aero_perception.core.errors import InputError
from aero_perception.shapes import part_model
from aero_perception.shapes.mesh_files import read_mesh
from aero_perception.shapes.part_list import load_parts, parts_version
from aero_perception.shapes.units import Unit

GRIPS = """\
grips:
  - name: middle
    position: [10, 0, 3]
    approach: [0, 0, -1]
    closing: [0, 1, 0]
    width: 6
"""


@pytest.fixture
def pin(tmp_path):
    """20 mm along x from the origin, and 6 mm thick."""
    trimesh.creation.cylinder(3, segment=[[0, 0, 0], [20, 0, 0]]).export(tmp_path / "pin.stl")
    return tmp_path / "pin.stl"


def test_names_files_and_folders_mix(pin):
    models = load_parts(["plain_washer_M6", str(pin), str(pin.parent)])
    assert [model.name for model in models] == ["plain_washer_M6", "pin"]
    assert models[1].size == pytest.approx([0.006, 0.006, 0.02], abs=0.0001)
    assert [model.grips[0].name for model in models] == ["rim", "shank"]


def test_a_washer_lies_flat_and_never_on_its_edge():
    (washer,) = load_parts(["plain_washer_M6"])
    assert np.abs(washer.resting) == pytest.approx(np.array([[0, 0, 1, 0.0008]]), abs=1e-4)


def test_a_mesh_is_prepared_once_and_a_damaged_cache_is_made_again(pin, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    calls, prepared = [], part_model._prepared
    monkeypatch.setattr(part_model, "_prepared", lambda mesh: calls.append(1) or prepared(mesh))
    first, second = (load_parts([str(pin)])[0] for _ in range(2))
    assert len(calls) == 1
    assert np.array_equal(first.views.outlines, second.views.outlines)
    (stored,) = part_model.cache_folder().iterdir()
    stored.write_bytes(stored.read_bytes()[:1000])
    assert np.array_equal(load_parts([str(pin)])[0].views.outlines, first.views.outlines)


def test_no_damage_to_the_cache_gives_another_shape(pin, tmp_path, monkeypatch):
    mesh = read_mesh(pin, Unit.MILLIMETRE)
    arrays = part_model._prepared(mesh)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(part_model, "_prepared", lambda _: arrays)
    part_model.part_model("pin", mesh)
    (stored,) = part_model.cache_folder().iterdir()
    whole = stored.read_bytes()
    for at in (*range(0, 200, 9), *range(len(whole) - 400, len(whole), 19), len(whole) // 2):
        stored.write_bytes(whole[:at] + bytes([whole[at] ^ 0x29]) + whole[at + 1 :])
        assert np.array_equal(part_model.part_model("pin", mesh).points, arrays["points"])


def test_a_mesh_that_is_replaced_under_its_name_is_a_new_part(pin):
    lists = [str(pin)], [str(pin.parent)], ["hex_nut_M6"]
    before = [parts_version(entries) for entries in lists]
    assert load_parts([str(pin)])[0].size[2] == pytest.approx(0.02, abs=1e-4)
    assert [parts_version(entries) for entries in lists] == before
    trimesh.creation.cylinder(3, height=30).export(pin)
    changed = [parts_version(entries) != old for entries, old in zip(lists, before, strict=True)]
    assert changed == [True, True, False]
    assert load_parts([str(pin)])[0].size[2] == pytest.approx(0.03, abs=1e-4)


def test_the_uris_of_ros_name_meshes_and_folders(pin, tmp_path, monkeypatch):
    share = tmp_path / "my install/share"
    (index := share / "ament_index/resource_index/packages").mkdir(parents=True)
    (index / "cell").touch()
    (share / "cell/meshes").mkdir(parents=True)
    moved = pin.rename(share / "cell/meshes/pin.stl")
    monkeypatch.setenv("AMENT_PREFIX_PATH", f"{tmp_path}:{share.parent}")
    uris = ["package://cell/meshes/pin.stl", "package://cell/meshes", moved.as_uri()]
    assert [model.name for model in load_parts(uris)] == ["pin"]
    with pytest.raises(InputError, match="no package other is on AMENT_PREFIX_PATH"):
        load_parts(["package://other/pin.stl"])


def test_a_cache_that_cannot_be_written_costs_only_time(pin, monkeypatch, caplog):
    monkeypatch.setenv("XDG_CACHE_HOME", str(pin))
    assert load_parts([str(pin)])[0].name == "pin"
    assert "cannot be cached" in caplog.text


def test_mistakes_are_named(pin):
    with pytest.raises(InputError, match=r"no such file or folder; the nearest are pin\.stl"):
        load_parts([str(pin.with_name("pim.stl"))])
    with pytest.raises(InputError, match="try parts_unit mm"):
        load_parts([str(pin)], Unit.METRE)
    twin = pin.rename(pin.with_name("hex_nut_M6.stl"))
    with pytest.raises(InputError, match="two called hex_nut_M6"):
        load_parts(["hex_nut_M6", str(twin)])
    twin.write_bytes(b"solid nothing")
    with pytest.raises(InputError, match=r"hex_nut_M6\.stl"):
        load_parts([str(twin)])


@pytest.mark.parametrize(
    "content",
    [
        GRIPS.encode(),
        GRIPS.replace("\n", "\r\n").encode("utf-8-sig"),
        GRIPS.encode("utf-16"),
        GRIPS.replace("[10, 0, 3]", '[1e1, 0, "3"]').replace("width", "Width").encode(),
    ],
    ids=["plain", "windows", "utf-16", "spellings"],
)
def test_grips_are_read_in_the_meshs_own_frame(pin, content):
    pin.with_suffix(".yaml").write_bytes(content)
    (model,) = load_parts([str(pin)])
    (grip,) = model.grips
    assert (grip.name, grip.size[1]) == ("middle", 0.006)
    assert model.frame[:3] @ [*grip.position, 1] == pytest.approx([0.01, 0, 0.003])
    assert model.frame[:3, :3] @ grip.rotation == pytest.approx(np.eye(3))


@pytest.mark.parametrize(("grips", "first"), [(GRIPS, "middle"), ("", "shank")])
def test_a_grip_file_can_say_that_the_orientation_matters(pin, grips, first):
    assert not load_parts([str(pin)])[0].orientation_matters
    pin.with_suffix(".yaml").write_text("orientation_matters: true\n" + grips)
    (model,) = load_parts([str(pin)])
    assert (model.orientation_matters, model.grips[0].name) == (True, first)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("closing", "closng", "line 5: there is no field closng; did you mean closing"),
        ("    width: 6\n", "", "line 2: width must be given"),
        ("width: 6", "width: 0.006", "line 6: width does not fit"),
        ("width: 6", "width: 6,5", "line 6: width takes plain numbers"),
        ("[10, 0, 3]", "[10, 0, 3,5]", "line 3: position must be three numbers"),
        ("[10, 0, 3]", "[100, 0, 30]", "line 3: position is not on the part"),
        ("[0, 1, 0]", "[0, 1, 1]", "line 5: closing must be at a right angle"),
        ("[0, 0, -1]", "[0, 0, 0]", "line 4: approach is a direction"),
        ("    width", "\twidth", "is not YAML"),
        (GRIPS, "", "is empty"),
        ("grips:", "orientation_matters: 2\ngrips:", "line 1: orientation_matters must be true or"),
    ],
)
def test_a_mistake_in_the_grips_is_named_with_its_line(pin, old, new, message):
    pin.with_suffix(".yml").write_text(GRIPS.replace(old, new))
    with pytest.raises(InputError, match=message):
        load_parts([str(pin)])
