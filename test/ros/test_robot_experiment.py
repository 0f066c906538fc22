"""The closed loop: `aero calibrate`, `aero teach`, the node, the example client and the arm."""

import json

import pytest
from PIL import Image

pytest.importorskip("roboplan", reason="beside a vendor's torch, set-up leaves it out")

from aero_perception.bench.robot import animation, experiment
from aero_perception.core.errors import InputError

SEED = 1


@pytest.fixture(scope="module")
def finished_run(tmp_path_factory, compiled_kernels):
    out = tmp_path_factory.mktemp("robot")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROS_LOG_DIR", str(tmp_path_factory.mktemp("ros_log")))
        patch.setattr(experiment, "draw_contents", lambda _: ["hex_screw_M6x25", "hex_nut_M8"])
        patch.setattr(animation, "SLOW_MOVES", 0)
        experiment.run_experiment(out, 1, SEED, animate=True)
    return out


def test_the_robot_empties_a_small_bin_and_stops_at_empty(finished_run):
    figures = json.loads((finished_run / "figures.json").read_bytes())
    assert figures["parts"] == 2 and figures["placed"] >= 1
    assert (figures["wrong"], figures["collisions"], figures["false_empty"]) == (0, 0, 0)
    assert figures["ended_empty"] == 1
    with Image.open(finished_run / "bin_00/animation.webp") as film:
        assert film.n_frames > 4


def test_a_second_run_repeats_no_work(finished_run, monkeypatch):
    before = (finished_run / "figures.json").read_bytes()
    for step in ("calibrate", "empty_one_bin"):
        monkeypatch.setattr(experiment, step, lambda *_: pytest.fail("it was done again"))
    assert "| Parts placed |" in experiment.run_experiment(finished_run, 1, SEED)
    assert (finished_run / "figures.json").read_bytes() == before


def test_another_seed_is_not_mixed_into_a_run(finished_run):
    with pytest.raises(InputError, match=f"holds a run with --seed {SEED}"):
        experiment.run_experiment(finished_run, 1, SEED + 1)


def test_a_folder_with_the_users_files_is_left_alone(tmp_path):
    (tmp_path / "figures.json").write_text("mine")
    with pytest.raises(InputError, match="is not empty"):
        experiment.run_experiment(tmp_path, 1, SEED)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
