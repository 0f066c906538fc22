"""Set-up's choices, with its commands recorded and not run."""

import sys

import pytest
from packaging.requirements import Requirement

import set_up


@pytest.fixture
def venv(tmp_path, monkeypatch):
    monkeypatch.setattr(set_up, "VENV", tmp_path)
    monkeypatch.setattr(set_up, "ROS_SOURCE_RECORD", tmp_path / "ros-source")
    monkeypatch.setattr(set_up, "SCOPE_RECORD", tmp_path / "scope")
    monkeypatch.setattr(set_up, "choose_ros", lambda: set_up.Ros.NONE)
    monkeypatch.setattr(set_up, "installed_version", lambda _: "")

    def pip_lines_for(*arguments):
        lines = []
        monkeypatch.setattr(set_up, "run", lambda *words: lines.append(" ".join(map(str, words))))
        monkeypatch.setattr(sys, "argv", ["set_up.py", *arguments])
        set_up.main()
        return [line for line in lines if " -m pip " in line]

    return pip_lines_for


def test_the_small_set_up_stays_small_until_the_full_one_is_asked_for(venv):
    new_pip, requirements, package = venv("runtime")
    assert "pip>=" in new_pip and "requirements-runtime" in requirements and "--no-deps" in package
    assert venv("runtime") == venv("unchanged") == []
    assert ".[export,synth,test,lint,robot]" in venv()[-1]
    assert venv("unchanged") == []
    with pytest.raises(SystemExit, match="Remove it"):
        venv("runtime")


def test_the_demo_in_a_fresh_clone_sets_up_everything(venv):
    assert ".[export,synth,test,lint,robot]" in venv("unchanged")[-1]


def test_a_jetson_keeps_its_torch_and_gets_a_numpy_that_suits_it_and_us(venv, monkeypatch):
    jetson = {"torch": "2.5.0a0+872d972e41.nv24.8", "torchvision": "", "numpy": "1.21.5"}
    monkeypatch.setattr(set_up, "installed_version", jetson.get)
    lines = set_up.choose_constraints().read_text().split()
    allowed = {pin.name: pin.specifier for pin in map(Requirement, lines)}
    assert str(allowed["torch"]) == f"=={jetson['torch']}" and "torchvision" not in allowed
    assert "1.26.4" in allowed["numpy"] and "2.0.0" not in allowed["numpy"]
    assert ".[export,synth,test,lint]" in venv()[-1]  # the robot's planner needs NumPy 2
