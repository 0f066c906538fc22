import numpy as np
import pytest
import trimesh

from aero_perception.core.errors import InputError
from aero_perception.shapes import part_model
from aero_perception.shapes.part_list import load_parts
from aero_perception.shapes.units import Unit

pytestmark = pytest.mark.usefixtures("part_cache")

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
    ],
)
def test_a_mistake_in_the_grips_is_named_with_its_line(pin, old, new, message):
    pin.with_suffix(".yml").write_text(GRIPS.replace(old, new))
    with pytest.raises(InputError, match=message):
        load_parts([str(pin)])
