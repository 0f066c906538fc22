import json
import shutil

import pytest
import safetensors.torch
import torch

from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.core.errors import TrainingError
from aero_perception.training import run as detector_run
from aero_perception.training.checkpoints import CHECKPOINT_FILE
from aero_perception.training.segmenter import run
from aero_perception.training.settings import TrainingSettings


@pytest.fixture(scope="module")
def frames(tmp_path_factory):
    """Two sample frames, in which every part is an `object`."""
    folder = shutil.copytree(SAMPLE_FOLDER, tmp_path_factory.mktemp("set") / "frames")
    document = json.loads((folder / "annotations.json").read_text())
    document["images"] = document["images"][:2]
    for category in document["categories"]:
        category["name"] = "object"
    (folder / "annotations.json").write_text(json.dumps(document))
    return folder


def settings(data, out, **more):
    return TrainingSettings((data,), out, steps=3, batch_size=2, pretrained=False, **more)


def test_a_stopped_run_resumes_to_the_same_weights(frames, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(detector_run, "find_spec", lambda _: None)  # as on a GPU machine

    def weights(name, **more):
        with pytest.raises(TrainingError, match="Training is done"):
            run.train_segmenter(settings(frames, tmp_path / name, device="cpu", **more))
        return safetensors.torch.load_file(tmp_path / name / CHECKPOINT_FILE)

    def stop(progress, step, loss):
        if step == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run.train_segmenter(settings(frames, tmp_path / "stopped", device="cpu"), stop)
    torch.testing.assert_close(weights("stopped", resume=True), weights("whole"))


def test_a_set_that_may_have_unlabelled_objects_is_refused(tmp_path):
    with pytest.raises(TrainingError, match="--parts generated"):
        run.train_segmenter(settings(SAMPLE_FOLDER, tmp_path / "model"))
