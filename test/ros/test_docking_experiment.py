"""The closed loop, from close by: the real node with a mesh, the controller and the cart."""

import json

import pytest

from aero_perception.bench.docking import controller, course, experiment, one_docking
from aero_perception.bench.docking.sensing import Sensing
from aero_perception.core.errors import InputError


def test_the_cart_stops_for_a_frozen_camera_and_then_docks(tmp_path, monkeypatch):
    monkeypatch.setenv("ROS_LOG_DIR", str(tmp_path / "ros_log"))
    shortened = {
        course: {"START_RANGES": (0.75, 0.75), "START_ASIDE": 0.02, "START_HEADING": 0.05},
        controller: {"SLOWEST": 0.08, "DWELL": 0.4, "RETRIES": 0},
        one_docking: {"DISTURBED_AT": (0.72, 0.72), "FREEZE_SECONDS": (0.7, 0.7)},
        experiment: {"DISTURBANCES": (one_docking.FREEZE,)},
    }
    for module, values in shortened.items():
        for name, value in values.items():
            monkeypatch.setattr(module, name, value)
    out = tmp_path / "out"
    assert "| docked | 1 |" in experiment.run_experiment(out, 1, 0, Sensing.MESH)
    figures = json.loads((out / "figures.json").read_bytes())
    assert figures["worst_lateral_mm"] < 15 and figures["worst_yaw_deg"] < 1.5
    assert controller.STALE_AFTER - controller.BRAKING_TIME < figures["oldest_target_s"] <= 0.5
    with pytest.raises(InputError, match="--seed 0 --sensing mesh"):
        experiment.run_experiment(out, 1, 0)


def test_only_a_cart_that_arrives_within_the_tolerances_has_docked():
    good = {"ended": "arrived", "lateral_mm": -4.0, "yaw_deg": 0.4, "along_mm": 2.0}
    good |= {"oldest_target_s": 0.4, "seconds": 20, "retries": 0, "courses_redrawn": 0}
    faults = [{"lateral_mm": -6.0}, {"yaw_deg": -0.6}, {"along_mm": 90}, {"ended": "lost"}]
    figures = experiment.figures_of([good, *(good | each for each in faults)], 5, 0.5)
    assert (figures["docked"], figures["worst_lateral_mm"], figures["worst_yaw_deg"]) == (1, 6, 0.6)
