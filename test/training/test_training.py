import errno
import os
import shutil
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch

from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.errors import InputError, LabelError, TrainingError
from aero_perception.data.crops import Crop
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.inference.engine import Engine
from aero_perception.inference.float_backend import float_backend
from aero_perception.models.architectures import ARCHITECTURES, build_network
from aero_perception.models.trunks import LIGHT_TRUNKS
from aero_perception.training import run
from aero_perception.training.batches import collate
from aero_perception.training.checkpoints import CHECKPOINT_FILE, read_checkpoint
from aero_perception.training.learner import Learner
from aero_perception.training.metrics import score_detections
from aero_perception.training.settings import TrainingSettings
from aero_perception.training.starting_point import describe
from tiny_trunk import TINY_TRUNK


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    """Four pictures of a disc and a bar, labelled with YOLO boxes and not split."""
    root = tmp_path_factory.mktemp("shapes")
    (root / "images").mkdir()
    (root / "labels").mkdir()
    (root / "classes.txt").write_text("disc\nbar\n")
    for index in range(4):
        image = np.full((96, 96, 3), 60 + 20 * index, np.uint8)
        x, y = 16 + 20 * index, 80 - 11 * index
        cv2.circle(image, (x, 16), 8, (255, 255, 255), -1)
        cv2.rectangle(image, (20, y - 6), (80, y + 6), (0, 0, 255), -1)
        cv2.imwrite(str(root / f"images/{index}.png"), image)
        rows = [(0, x, 16, 16, 16), (1, 50, y, 60, 12)]
        lines = [f"{row[0]} {' '.join(str(value / 96) for value in row[1:])}\n" for row in rows]
        (root / f"labels/{index}.txt").write_text("".join(lines))
    return root


@pytest.fixture
def settings(shapes, tmp_path):
    small = {"input_wh": (96, 96), "steps": 10, "batch_size": 2, "pretrained": False}
    return TrainingSettings((shapes,), tmp_path / "model", "inception-ssd", device="cpu", **small)


@pytest.fixture
def tiny(settings, monkeypatch):
    monkeypatch.setitem(LIGHT_TRUNKS, "tiny", TINY_TRUNK)
    return replace(settings, trunk="tiny")


def learn_by_heart(settings, image_count, side=96):
    """Trains on whole, unaugmented pictures."""
    samples = read_set(settings.data[0]).splits["train"][:image_count]
    model = describe(settings, ("disc", "bar"), samples)
    if ARCHITECTURES[model.architecture].masks and model.preset == "fast":
        model = model.model_copy(update={"mask_classes": model.class_names})
    pictures = [cv2.resize(load_pixels(sample), (side, side)) for sample in samples]
    batch = collate(
        [
            Crop(
                picture,
                np.uint8(2 * (picture[..., 2] > 200) - (picture[..., 0] > 200)),
                np.float32([item.xyxy for item in sample.instances]) * np.float32(side / 96),
                np.array([0, 1]),
                np.full((2, 5), np.nan, np.float32),
                np.ones(2, bool),
                np.zeros((0, 4), np.float32),
            )
            for picture, sample in zip(pictures, samples, strict=True)
        ]
    )
    torch.manual_seed(0)
    learner = Learner(build_network(model), model, settings)
    losses = [learner.step(batch, step, step / settings.steps) for step in range(settings.steps)]
    return learner, model, samples, losses


@pytest.mark.parametrize("architecture", sorted({*ARCHITECTURES} - {"mask-rcnn"}))
def test_fast_overfits_a_few_images(settings, architecture):
    steps = {"carafe-rcnn": 60, "progressive-rcnn": 70}.get(architecture, 90)
    learner, model, samples, _ = learn_by_heart(
        replace(settings, architecture=architecture, steps=steps), 4
    )
    backend = float_backend(learner.averaged, model)
    found = [backend.detect(load_pixels(sample), 0.3) for sample in samples]
    assert score_detections(samples, found, model.class_names).map50 > 0.99
    if model.mask_classes:
        disc = found[0].masks[found[0].labels.index("disc")]
        assert disc[14, 14] > max(0.5, disc[0, 0] + 0.2)


@pytest.mark.parametrize("architecture", ["ssd", "inception-ssd", "rd-ssd"])
def test_the_loss_of_paper_falls(settings, architecture):
    # Freezing the early layers, as for a pretrained trunk, saves a third of the time.
    paper = {"preset": "paper", "input_wh": None, "steps": 3, "pretrained": True}
    # The least side that still gives all six maps.
    *_, losses = learn_by_heart(replace(settings, architecture=architecture, **paper), 2, side=268)
    assert losses[-1] < 0.97 * losses[1]


def stop_at(last_step):
    def on_step(progress, step, loss):
        if step == last_step:
            raise KeyboardInterrupt

    return on_step


def test_muon_learns_from_echoes_and_resumes_between_them(tiny, tmp_path):
    tiny = replace(tiny, optimizer="muon", echoes=4, steps=12)
    *_, losses = learn_by_heart(tiny, 2)
    assert losses[-1] < 0.9 * losses[0]
    unbroken = replace(tiny, out=tmp_path / "unbroken")
    for each, last_step in ((unbroken, 12), (tiny, 10)):
        with pytest.raises(KeyboardInterrupt):
            run.train(each, stop_at(last_step))
    with pytest.raises(TrainingError, match="other optimizer"):
        run.train(replace(tiny, resume=True, optimizer="adamw"))
    with pytest.raises(KeyboardInterrupt):
        run.train(replace(tiny, resume=True), stop_at(12))
    torch.testing.assert_close(read_checkpoint(tiny.out)[1], read_checkpoint(unbroken.out)[1])


def test_an_upright_scene_is_not_turned_by_echoes(settings):
    with pytest.raises(TrainingError, match="--echoes is 2 at most"):
        run.train(replace(settings, upright=True, echoes=3))


def test_a_resumed_run_equals_an_unbroken_one_and_leaves_a_whole_model(tiny, tmp_path, caplog):
    unbroken = replace(tiny, out=tmp_path / "unbroken")
    with pytest.raises(KeyboardInterrupt):
        run.train(unbroken, stop_at(10))
    assert "1 of its 4 images are held out" in caplog.text
    with pytest.raises(KeyboardInterrupt):
        run.train(tiny, stop_at(4))
    with pytest.raises(TrainingError, match="unfinished run"):
        run.train(tiny)
    with pytest.raises(TrainingError, match="other architecture"):
        run.train(replace(tiny, resume=True, architecture="ssd"))
    with pytest.raises(KeyboardInterrupt):
        run.train(replace(tiny, resume=True), stop_at(10))
    torch.testing.assert_close(read_checkpoint(tiny.out)[1], read_checkpoint(unbroken.out)[1])

    [figures] = run.train(replace(tiny, resume=True, select="recall")).values()
    assert figures["images"] == 1
    files = {"model.json", "weights.safetensors", "int8.xml", "int8.bin", "README.md"}
    assert {path.name for path in tiny.out.iterdir()} == files
    for device in ("cpu", "float"):
        found = Engine(tiny.out, device).detect(np.zeros((50, 80, 3), np.uint8), 0.001)
        assert found.class_names == ("disc", "bar")
        assert found.axes is None and found.visibility is None
    with pytest.raises(TrainingError, match="already holds a finished model"):
        run.train(tiny)


def test_divergence_stops_clearly_and_spares_the_checkpoint(tiny):
    with pytest.raises(KeyboardInterrupt):
        run.train(tiny, stop_at(3))
    with pytest.raises(TrainingError, match="diverged"):
        run.train(replace(tiny, resume=True, learning_rate=1e30))
    record, tensors = read_checkpoint(tiny.out)
    assert record.step == 2 and all(tensor.isfinite().all() for tensor in tensors.values())


def test_a_full_disk_stops_clearly_and_spares_the_checkpoint(tiny, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.raises(KeyboardInterrupt):
        run.train(tiny, stop_at(3))
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(TrainingError, match="No space left"):
        run.train(replace(tiny, resume=True))
    assert read_checkpoint(tiny.out)[0].step == 2


def test_a_second_run_into_the_same_folder_is_refused_even_with_overwrite(settings):
    def start_another(*_):
        run.train(replace(settings, overwrite=True))

    with pytest.raises(InputError, match="Another run is writing"):
        run.train(settings, start_another)


def test_a_folder_with_other_files_is_refused(settings):
    settings.out.mkdir()
    (settings.out / "README.md").write_text("mine")
    with pytest.raises(TrainingError, match="not empty"):
        run.train(settings)


def test_starting_from_a_model_keeps_its_preset_but_not_its_untaught_outputs(settings):
    samples = read_set(settings.data[0]).splits["train"]
    model = describe(replace(settings, init="parts", input_wh=None), ("disc", "bar"), samples)
    assert (model.input_wh, model.axis_classes, model.visibility_classes) == ((640, 480), (), ())
    with pytest.raises(TrainingError, match="same preset"):
        describe(replace(settings, init="parts", preset="paper"), ("disc",), samples)


def test_starting_from_mounts_keeps_its_architecture(settings):
    samples = read_set(settings.data[0]).splits["train"]
    from_mounts = replace(settings, init="mounts", architecture=None, input_wh=None)
    model = describe(from_mounts, ("disc",), samples)
    assert (model.architecture, model.input_wh) == ("rd-ssd", (640, 360))
    with pytest.raises(TrainingError, match="do not fit ssd"):
        describe(replace(from_mounts, architecture="ssd"), ("disc",), samples)


def test_the_first_limit_reached_ends_the_budget(settings):
    assert replace(settings, minutes=2, steps=None).progress(5000, 60) == 0.5
    assert replace(settings, minutes=2, steps=10).progress(8, 60) == 0.8


def test_a_kill_in_mid_write_leaves_the_last_good_checkpoint_to_resume(tiny):
    with pytest.raises(KeyboardInterrupt):
        run.train(tiny, stop_at(3))
    whole = (tiny.out / CHECKPOINT_FILE).read_bytes()
    with (
        pytest.MonkeyPatch.context() as patch,
        pytest.raises(SystemExit),
    ):
        patch.setattr(os, "fsync", lambda descriptor: (os.ftruncate(descriptor, 99), sys.exit()))
        run.train(replace(tiny, resume=True))
    assert (tiny.out / CHECKPOINT_FILE).read_bytes() == whole
    with pytest.raises(KeyboardInterrupt):
        run.train(replace(tiny, resume=True), stop_at(10))
    assert read_checkpoint(tiny.out)[0].step > 2


def test_one_image_with_a_1x1_map_trains_and_a_damaged_one_is_left_out(settings, tmp_path, caplog):
    data = shutil.copytree(settings.data[0], tmp_path / "data")
    for name in ("0.png", "1.png"):
        os.truncate(data / "images" / name, 80)
    tiny = replace(settings, data=(data,), input_wh=(64, 64), batch_size=2)
    with pytest.raises(KeyboardInterrupt):
        run.train(tiny, stop_at(3))
    assert "0.png: the image data is damaged" in caplog.text
    assert "1 of its 2 images are held out" in caplog.text
    assert read_checkpoint(settings.out)[0].step == 2


def test_an_rcnn_trains_on_outlines_and_good_parts_into_a_whole_folder(settings, tmp_path):
    blade = cv2.imread(str(BLADES_FOLDER / "images/blade_3.jpg"))
    (good := tmp_path / "good").mkdir()
    for index in range(3):
        cv2.imwrite(str(good / f"{index}.png"), np.roll(blade, 20 * index, axis=1))
    with pytest.raises(LabelError, match="no YOLO"):  # to an SSD, they may well show parts
        run.train(replace(settings, data=(BLADES_FOLDER, good)))
    blades = {"data": (BLADES_FOLDER, good), "init": "borescope", "architecture": None, "steps": 2}
    by_set = run.train(replace(settings, **blades, input_wh=(128, 96)))
    figures = by_set[BLADES_FOLDER.name]
    assert figures["mask_map50"] is not None and figures["any_class"] is not None
    assert (figures["by_picture"]["defective"], by_set["good"]["by_picture"]["sound"]) == (1, 1)

    noise = np.random.default_rng(0).integers(0, 256, blade.shape, np.uint8)
    int8, plain = (Engine(settings.out, device) for device in ("cpu", "float"))
    assert int8.detect(blade).novelty == pytest.approx(plain.detect(blade).novelty, rel=0.03)
    for tile_width in (None, 300):
        assert not int8.detect(blade, tile_width=tile_width).is_unfamiliar
        assert int8.detect(noise, tile_width=tile_width).is_unfamiliar
    found = Engine(settings.out, "cpu").detect(np.zeros((50, 80, 3), np.uint8), 0.001)
    assert found.class_names == ("Burn", "Crack", "Material missing", "damage")
    assert found.masks.shape[1:] == (28, 28)
    with pytest.raises(TrainingError, match="for the R-CNNs"):
        run.train(replace(settings, sampling="ohem", overwrite=True))
