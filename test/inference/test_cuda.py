"""What only a GPU can show. test_whole_frame.py runs the same graph on the CPU."""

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


def test_an_rcnn_on_cuda_finds_what_the_cpu_finds():
    picture = read_image(BLADES_FOLDER / "images/blade_3.jpg")
    with Engine("borescope", "cuda") as cuda, Engine("borescope", "float") as plain:
        found, expected = cuda.detect(picture)[:1], plain.detect(picture)[:1]
    assert found.labels == expected.labels != []
    np.testing.assert_allclose(found.xyxy, expected.xyxy, atol=1)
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
