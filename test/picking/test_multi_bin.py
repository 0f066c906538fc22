"""Several taught bins, each with its own answer."""

from types import SimpleNamespace

import pytest
import yaml

from aero_perception.core.errors import InputError
from aero_perception.core.status import Status
from aero_perception.picking import parameters as settings
from aero_perception.picking import picker as picker_module
from aero_perception.picking.bin_parameters import BinParameters, read_bins
from aero_perception.picking.multi_bin import MultiBinPicker, PickRequest, UnknownNameError
from aero_perception.picking.teaching.calibration import teach
from aero_perception.picking.teaching.parameter_text import parameter_text
from toy_bin import Scene, pose
from toy_pile import CLASSES, GRIPPER

PLACES = {"left": -0.075, "right": 0.075}
TOOL = GRIPPER | {"finger_gap": 0.005}
TWO_BARS = (-0.025, 0, 90), (0.025, 0, 90)
MODEL = SimpleNamespace(
    class_names=CLASSES,
    score_threshold=0.5,
    input_wh=(640, 480),
    axis_classes=CLASSES[:1],
    visibility_classes=(),
)


def shelf(left=(), right=()):
    return (
        Scene()
        .bin(pose((PLACES["left"], 0, 0)), bars=left)
        .bin(pose((PLACES["right"], 0, 0)), bars=right)
    )


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, scene = tmp_path_factory.mktemp("bins"), shelf()
    capture = scene.capture()
    engine = SimpleNamespace(description=MODEL, detect=lambda *_, **__: scene.detections)
    for name, x in PLACES.items():
        calibration = teach(capture, (200 + 1040 * x, 150), None, True, engine)
        (folder / f"{name}.yaml").write_text(parameter_text(calibration, {}))
    return [str(folder / f"{name}.yaml") for name in PLACES]


@pytest.fixture
def cell(files, monkeypatch):
    """Its model finds the true bars of the whole view, whatever the roi."""
    shown = SimpleNamespace(now=0)
    engine = SimpleNamespace(description=MODEL, detect=lambda *_, **__: shown.scene.detections)
    monkeypatch.setattr(picker_module, "Engine", lambda *_: engine)

    def pick(scene, **request):
        shown.scene, shown.now = scene, shown.now + 1
        return picker.pick(scene.capture(seed=shown.now), shown.now, None, PickRequest(**request))

    picker = MultiBinPicker(TOOL | {"bins": files})
    return SimpleNamespace(pick=pick, picker=picker)


def statuses(result):
    return {name: each["status"] for name, each in result.answer()["bins"].items()}


def test_each_bin_has_its_own_empty_and_all_must_be_empty_for_the_whole(cell):
    scene = shelf(right=TWO_BARS)
    result = cell.pick(scene)
    assert result.status is Status.FOUND and statuses(result) == {"left": "EMPTY", "right": "FOUND"}
    assert [pick.bin for pick in result.picks] == ["right"] * 2 and len(result.records()) == 2
    assert {offer.part_id for offer in result.offers} == {pick.id for pick in result.picks}
    left = cell.pick(scene, bins=("left",))
    assert (left.status, left.picks, statuses(left)) == (Status.EMPTY, [], {"left": "EMPTY"})
    assert cell.pick(shelf()).status is Status.EMPTY

    covered = cell.pick(shelf().block((0.003, -0.07, 0.1), (0.16, 0.07, 0.11)))
    assert covered.status is not Status.EMPTY and statuses(covered)["left"] == "EMPTY"


def test_a_failed_pick_goes_behind_those_of_all_bins_and_touches_only_its_own(cell):
    scene = shelf(TWO_BARS, TWO_BARS)
    best = cell.pick(scene).picks[0]
    assert cell.picker.report_failure(best.id, 1) == best.bin
    assert cell.picker.report_failure("no id", 1) is None
    result = cell.pick(scene)
    assert len(result.picks) == 4 and result.picks[-1].id == result.offers[-1].part_id == best.id
    failed = {name: each.order["failed"] for name, each in result.bins.items()}
    assert failed == {name: [best.id] * (name == best.bin) for name in PLACES}


def test_places_to_stir_and_advice_name_their_bin(cell):
    result = cell.pick(shelf(left=[(x, 0, 90) for x in (-0.012, 0, 0.012)])).advised()
    assert result.status is Status.NOTHING_PICKABLE and " in left could be picked" in result.reason
    assert {each["bin"] for key in ("remaining", "advice") for each in result.answer()[key]} == {
        "left"
    }


def test_a_request_for_what_there_is_not_names_what_there_is(cell):
    scene = shelf(TWO_BARS)
    assert cell.pick(scene, part="bolt").picks and not cell.pick(scene, part="washer").picks
    with pytest.raises(UnknownNameError, match="no bin middle, only left, right"):
        cell.pick(scene, bins=("middle",))
    with pytest.raises(UnknownNameError, match="no part gear, only bolt, washer"):
        cell.pick(scene, part="gear")


def write_bin(path, **values):
    values = {"bin_floor": [0.0, 0.0, 0.5], "bin_size": [0.1, 0.1, 0.05]} | values
    path.write_text(yaml.safe_dump({"/**": {"ros__parameters": values}}))
    return str(path)


def test_the_node_has_the_last_word_on_the_tool_and_a_file_on_its_bin(tmp_path, caplog):
    own = {"finger_width": 0.02, "finger_gap": 0.004, "max_tilt": 0.3, "model": "other"}
    taught = read_bins([write_bin(tmp_path / "a.yaml", **own)])["a"]
    node = {"finger_width": 0.008, "max_tilt": 0.5, "min_visibility": 0.5, "roi": [0, 0, 99, 99]}
    both = BinParameters(taught, settings.picker_parameters(node))
    values = {each.name: both[each] for each in settings.ALL if each.name in own | node}
    assert values == own | {
        "finger_width": 0.008,
        "min_visibility": 0.5,
        "roi": None,
        "model": "parts",
    }
    assert "only the node's own model counts" in caplog.text


def test_a_wrong_file_is_named_and_a_mended_one_is_read_again(cell, files, tmp_path):
    twin = write_bin(tmp_path / "left.yaml")
    for bins, cause in [
        ([*files, twin], "two called left"),
        ([str(tmp_path / "absent.yaml")], "absent.yaml: No such file"),
        ([write_bin(tmp_path / "flat.yaml", bin_size=[0, 0, 0])], "a file from aero teach"),
    ]:
        with pytest.raises(InputError, match=cause):
            MultiBinPicker({"bins": bins})
    picker = MultiBinPicker(TOOL | {"bins": twin})
    write_bin(tmp_path / "left.yaml", max_tilt=9)
    assert "left.yaml, line" in picker.missing_setup()
    write_bin(tmp_path / "left.yaml", min_width=0.02, max_width=0.01)
    assert picker.missing_setup() == "left: min_width is above max_width"
    write_bin(tmp_path / "left.yaml")
    assert picker.missing_setup() is None
