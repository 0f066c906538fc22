"""What only a GPU can show. test_graph_backend.py runs the same graph on the CPU."""

import gc
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import torch

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import APPROACH_FOLDER, BLADES_FOLDER, SAMPLE_IMAGES
from aero_perception.inference.engine import Engine
from aero_perception.media.image_files import read_image
from aero_perception.models.deployable import Deployable

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
PICTURES = {
    "parts": [read_image(path) for path in sorted(SAMPLE_IMAGES.iterdir())],
    "mounts": [read_image(path) for path in sorted((APPROACH_FOLDER / "images").iterdir())[-6:]],
}


@pytest.mark.parametrize("model", PICTURES)
@pytest.mark.parametrize("zoom", [1, 1.5, 4])
def test_cuda_finds_what_the_cpu_finds_frame_after_frame(model, zoom):
    with Engine(model, "cuda") as cuda, Engine(model, "float") as plain:
        for picture in PICTURES[model]:
            picture = cv2.resize(picture, None, fx=zoom, fy=zoom)
            for first, second in ((cuda, plain), (plain, cuda)):
                sure, others = first.detect(picture, 0.6), second.detect(picture, 0.4)
                assert len(sure) and pairwise_iou(sure.xyxy, others.xyxy).max(axis=1).min() > 0.9


def test_masks_and_adaptive_tiling_agree_with_the_cpu():
    wide = cv2.copyMakeBorder(PICTURES["parts"][0], 900, 540, 700, 1220, cv2.BORDER_CONSTANT)
    with Engine("parts", "cuda") as cuda, Engine("parts", "float") as plain:
        found, expected = cuda.detect(wide), plain.detect(wide, 0.6)
    twins = pairwise_iou(expected.xyxy, found.xyxy).argmax(axis=1)
    assert len(expected) > 3
    np.testing.assert_allclose(found.xyxy[twins], expected.xyxy, atol=2)
    assert np.abs(found.masks[twins] - expected.masks).mean() < 0.02


def test_a_capture_that_fails_costs_only_time(monkeypatch, caplog):
    picture = cv2.resize(PICTURES["parts"][0], (700, 500))
    with Engine("parts", "cuda") as cuda, Engine("parts", "float") as plain:
        # Reading a value is what no capture allows.
        compact = Deployable.compact
        monkeypatch.setattr(
            Deployable, "compact", lambda d, p, m: compact(d, p + 0 * p.max().item(), m)
        )
        found, expected = cuda.detect(picture), plain.detect(picture, 0.6)
        assert pairwise_iou(expected.xyxy, found.xyxy).max(axis=1).min() > 0.9
        monkeypatch.undo()
        assert len(cuda.detect(cv2.resize(picture, (680, 510))))
    assert caplog.text.count("Cannot capture a graph") == 1


@pytest.mark.parametrize(("model", "threshold"), [("borescope", None), ("surface", 0.05)])
def test_an_rcnn_on_cuda_finds_what_the_cpu_finds(model, threshold, caplog):
    picture = read_image(BLADES_FOLDER / "images/blade_3.jpg")
    with Engine(model, "cuda") as cuda, Engine(model, "float") as plain:
        found, expected = cuda.detect(picture, threshold)[:1], plain.detect(picture, threshold)[:1]
    assert found.labels == expected.labels != []
    np.testing.assert_allclose(found.xyxy, expected.xyxy, atol=1)
    assert found.novelty == pytest.approx(expected.novelty, rel=0.02)
    assert "Cannot capture" not in caplog.text
    if model == "borescope":
        np.testing.assert_allclose(found.masks, expected.masks, atol=0.1)


def test_two_models_load_and_run_at_once():
    def run(model):
        with Engine(model, "cuda") as engine:
            return [engine.detect(picture).xyxy for picture in PICTURES[model] * 50]

    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(run, PICTURES))
    for model, found in zip(PICTURES, together, strict=True):
        np.testing.assert_allclose(np.vstack(found), np.vstack(run(model)), atol=0.5)


def test_memory_levels_off_over_20_loads():
    allocated = []
    for _ in range(20):
        with Engine("parts", "cuda") as engine:
            assert len(engine.detect(PICTURES["parts"][0]))
        gc.collect()
        torch.cuda.empty_cache()
        allocated.append(torch.cuda.memory_reserved())
    assert allocated[-1] <= allocated[2]
