"""The graph that ONNX holds, run on the CPU against the NumPy path."""

import json
import subprocess
import sys

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from aero_perception.bench.local_ros import BIN
from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import ModelError
from aero_perception.core.footprints import footprint_overlap
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.core.resizing import fitted_size, letterbox
from aero_perception.inference import whole_frame
from aero_perception.inference.engine import Engine
from aero_perception.inference.postprocessing import Candidates, to_detections
from aero_perception.media.image_files import read_image

PICTURE = read_image(min(SAMPLE_IMAGES.iterdir()))
# Small, because half precision is slow on a CPU.
MODEL = read_description(find_model("parts")).model_copy(update={"input_wh": (320, 256)})


def merged(scores, xyxy, traits, threshold, model=MODEL, footprints=None):
    tensors = (
        torch.tensor(part, dtype=torch.float32) for part in (scores, xyxy, traits, threshold)
    )
    return whole_frame.merge(
        *tensors, model, None if footprints is None else torch.tensor(footprints)
    )


@settings(max_examples=30, deadline=None)
@given(st.integers(0, 10**6), st.sampled_from(["nmw", "nms"]), st.sampled_from([0.02, 0.3, 0.99]))
def test_fixed_shapes_merge_as_numpy_does(seed, suppression, threshold):
    rng, model = np.random.default_rng(seed), MODEL.model_copy(update={"suppression": suppression})
    centres = rng.uniform(40, 160, (12, 2)).repeat(8, axis=0)
    xyxy = np.float32(np.hstack([centres - 15, centres + 15]) + rng.normal(0, 3, (96, 4)))
    scores, traits = np.float32(rng.random((96, 4)) ** 6), np.float32(rng.random((96, 5)))
    slants = np.column_stack([np.full(96, 60), rng.choice([-55, 55], 96), np.full(96, 60)])
    footprints = np.float32(np.hstack([centres, slants])) if seed % 2 else None
    expected = to_detections(
        Candidates(scores, xyxy, traits, footprints), model, threshold, np.array([320, 256])
    )
    found, count = merged(scores, xyxy, traits, threshold, model, footprints), len(expected)
    assert found.complete and (found.scores > 0).sum() == count
    np.testing.assert_allclose(found.xyxy[:count], expected.xyxy, atol=1e-2)
    np.testing.assert_allclose(found.scores[:count], expected.scores, atol=1e-5)
    np.testing.assert_allclose(found.traits[:count, 4], expected.visibility, atol=1e-4)
    assert found.class_ids[:count].tolist() == expected.class_ids.tolist()


@pytest.mark.parametrize(("dtype", "error"), [(torch.float32, 1e-3), (torch.float16, 0.05)])
def test_footprints_from_a_pixel_to_the_frame_overlap_as_in_numpy(dtype, error):
    rng = np.random.default_rng(0)
    x, y = np.geomspace(0.1, 249, 200) * rng.uniform(0.3, 1, (2, 200))
    slants = x * y * rng.uniform(-0.98, 0.98, 200)
    centres = rng.normal(0, 1, (2, 200)) * x
    footprints = np.column_stack([*centres, x * x + 1, slants, y * y + 1])
    found = whole_frame.footprint_overlaps(*[torch.tensor(footprints, dtype=dtype)] * 2)
    np.testing.assert_allclose(
        found, footprint_overlap(footprints[:, None], footprints), atol=error
    )


@pytest.mark.parametrize(("count", "step"), [(400, 20), (60, 2), (1100, 0)])
def test_too_many_parts_or_too_long_a_chain_is_owned_up_to(count, step):
    xyxy = np.arange(count)[:, None] * [step, 0, step, 0] + [0, 0, 10, 10]
    scores = np.linspace(0.9, 0.6, count)[:, None]
    assert not merged(scores, xyxy, np.zeros((count, 5)), 0.5).complete


@pytest.mark.parametrize("size_wh", [(320, 256), (641, 479), (400, 500), (100, 60), (2592, 1944)])
def test_the_graph_resizes_as_opencv_does(size_wh):
    image, canvas = cv2.resize(PICTURE, size_wh), np.empty((256, 320, 3), np.uint8)
    letterbox(image, canvas)
    fitted = fitted_size(size_wh, MODEL.input_wh)
    in_graph = whole_frame.letterboxed(torch.from_numpy(image)[None], fitted, MODEL.input_wh)
    assert np.abs(in_graph[0].numpy() - canvas).max() <= 1.5


def test_an_exported_file_finds_what_the_engine_finds(tmp_path):
    import onnxruntime

    from aero_perception.inference.onnx_detector import OnnxDetector
    from aero_perception.inference.onnx_export import check_against_engine

    command = [BIN / "aero", "export", "--frame-size", "1280", "720"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    content = (tmp_path / "parts.onnx").read_bytes()
    assert b"site-packages" not in content
    session, picture = onnxruntime.InferenceSession(content), cv2.resize(PICTURE, (1280, 720))
    boxes, class_ids, count = session.run(["boxes", "class_ids", "count"], {"image": picture[None]})
    names = json.loads(session.get_modelmeta().custom_metadata_map["class_names"])
    expected = Engine("parts", "float").detect(picture, 0.5)
    overlaps = pairwise_iou(expected.xyxy, boxes[:count])
    assert len(expected) > 3 and overlaps.max(axis=1).min() > 0.9
    assert [names[each] for each in class_ids[overlaps.argmax(axis=1)]] == expected.labels

    with pytest.raises(ModelError, match="without --frame-size"):
        OnnxDetector(session)
    with pytest.raises(ModelError, match="match the Engine"):
        check_against_engine(content, Engine("mounts", "cpu"), [picture], 0.4)
    again = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert again.returncode == 1 and "--overwrite" in again.stderr


def test_cuda_and_training_import_without_ros_and_openvino():
    code = (
        "import sys; sys.modules.update(openvino=None, nncf=None, rclpy=None);"
        "import aero_perception.inference.cuda_backend, aero_perception.training.run, bench_gpu"
    )
    scripts = SAMPLE_IMAGES.parents[2] / "scripts"
    assert subprocess.run([sys.executable, "-c", code], cwd=scripts).returncode == 0
