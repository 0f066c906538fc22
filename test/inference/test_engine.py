import json
import logging
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import DeviceError, ImageError, InputError, ModelError
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.data.pixels import load_pixels
from aero_perception.data.reading import read_set
from aero_perception.inference import devices, openvino_backend
from aero_perception.inference.engine import Engine
from aero_perception.training.evaluation import detect_all
from aero_perception.training.metrics import score_detections

SAMPLES = read_set(SAMPLE_IMAGES.parent).splits["train"]
PICTURE = load_pixels(SAMPLES[0])
without_gpu = pytest.mark.skipif(devices._has_gpu_driver(), reason="this machine has a GPU")


@pytest.fixture(scope="module")
def engine():
    with Engine("parts", "cpu") as engine:
        yield engine


def assert_same_parts(found_xyxy, expected, min_iou=0.75):
    sure = expected.xyxy[expected.scores > 0.7]
    assert len(sure) >= 3
    assert pairwise_iou(sure, found_xyxy).max(axis=1).min() > min_iou


@pytest.mark.parametrize("grey", [False, True])
def test_the_bundled_model_finds_the_sample_parts(engine, grey):
    def detect(image, threshold):
        if grey:
            image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        return engine.detect(image, threshold)

    assert score_detections(SAMPLES, detect_all(detect, SAMPLES), ()).map50 > 0.9


def test_int8_finds_what_the_float_network_finds(engine):
    expected = Engine("parts", "float").detect(PICTURE)
    assert_same_parts(engine.detect(PICTURE).xyxy, expected, min_iou=0.85)


@pytest.mark.parametrize("size_wh", [(1280, 720), (641, 479), (2592, 1944), (960, 960)])
def test_boxes_are_in_the_source_pixels(engine, size_wh):
    found = engine.detect(cv2.resize(PICTURE, size_wh), 0.2)
    assert_same_parts(
        found.xyxy * np.tile(np.divide((640, 480), size_wh), 2), engine.detect(PICTURE)
    )


def test_the_roi_is_cropped_before_resizing(engine):
    frame = np.zeros((2000, 1500, 3), np.uint8)
    frame[300:780, 700:1340] = PICTURE
    found = engine.detect(frame, roi=[700, 300, 1340, 780])
    np.testing.assert_allclose(found.xyxy, engine.detect(PICTURE).xyxy + np.tile([700, 300], 2))


@pytest.mark.parametrize("shape", [(480, 640, 3), (1, 1, 3), (2, 5000, 3)])
def test_a_blank_frame_holds_nothing_of_the_frame_before(engine, shape):
    assert len(engine.detect(PICTURE)) > 0
    assert len(engine.detect(np.full(shape, 128, np.uint8))) == 0


def test_threads_get_their_own_results(engine):
    pictures = [load_pixels(sample) for sample in SAMPLES]
    with ThreadPoolExecutor(3) as pool:
        together = [found.to_records() for found in pool.map(engine.detect, pictures)]
    assert together == [engine.detect(picture).to_records() for picture in pictures]


def test_bad_arguments_are_named(engine):
    with pytest.raises(ImageError, match="uint8 BGR"):
        engine.detect(PICTURE[..., 0])
    with pytest.raises(ImageError, match="640x480"):
        engine.detect(PICTURE, roi=[700, 0, 800, 100])
    with pytest.raises(InputError, match="between 0 and 1"):
        engine.detect(PICTURE, 50)


def test_the_cpu_path_imports_no_torch():
    code = (
        "import sys; from aero_perception.inference.engine import Engine;"
        "Engine('parts', 'cpu'); assert 'torch' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@without_gpu
def test_cuda_without_a_gpu_is_an_error():
    with pytest.raises(DeviceError, match="CUDA is not available"):
        Engine("parts", "cuda")


@without_gpu
def test_auto_warns_of_a_card_without_a_driver(tmp_path, monkeypatch, caplog):
    (card := tmp_path / "0000:01:00.0").mkdir()
    (card / "vendor").write_text("0x10de\n")
    (card / "class").write_text("0x030000\n")
    monkeypatch.setattr(devices, "PCI_DEVICES", tmp_path)
    with caplog.at_level(logging.INFO, "aero_perception"):
        Engine("parts", "auto")
    warning, choice = caplog.records
    assert warning.levelname == "WARNING" and "no NVIDIA driver" in warning.message
    assert "OpenVINO int8" in choice.message


def edit_description(**changes):
    return lambda text: json.dumps(json.loads(text) | changes).encode()


@pytest.mark.parametrize(
    ("name", "damage", "device", "cause"),
    [
        ("model.json", lambda data: data[:40], "cpu", "model.json is not valid"),
        ("model.json", edit_description(format_version=99), "cpu", "format version 99"),
        ("model.json", edit_description(class_names=["one"]), "cpu", "other classes"),
        ("model.json", edit_description(score_threshold=7), "cpu", "score_threshold"),
        ("model.json", edit_description(trunk="hf_hub:x/y"), "float", "Unknown trunk"),
        ("int8.xml", lambda data: data[:999], "cpu", "int8"),
        ("int8.bin", lambda data: data[:999], "cpu", "int8"),
        ("int8.bin", lambda data: data[:-999] + bytes(999), "cpu", "int8.bin is damaged"),
        ("weights.safetensors", lambda data: data[:999], "float", "damaged"),
    ],
)
def test_a_damaged_model_is_refused(tmp_path, name, damage, device, cause):
    folder = shutil.copytree(find_model("parts"), tmp_path / "model")
    (folder / name).write_bytes(damage((folder / name).read_bytes()))
    with pytest.raises(ModelError, match=cause):
        Engine(folder, device)


def test_a_missing_model_lists_the_bundled_ones():
    with pytest.raises(ModelError, match=r"'prats' is neither a bundled model \(.*parts"):
        Engine("prats")


def test_engines_of_one_model_share_it_until_the_last_is_closed(monkeypatch):
    loads = []

    def counted(*arguments):
        loads.append(arguments)
        return devices.open_backend(*arguments)

    monkeypatch.setattr("aero_perception.inference.engine.open_backend", counted)
    with Engine("parts", "cpu", threads=1) as second:
        with Engine(find_model("parts"), "cpu", threads=1) as first:
            expected = first.detect(PICTURE)
        assert len(loads) == 1
        assert np.array_equal(second.detect(PICTURE).xyxy, expected.xyxy)
    Engine("parts", "cpu", threads=1).close()
    assert len(loads) == 2


def test_auto_goes_on_with_the_cpu_when_the_gpu_fails(monkeypatch, caplog):
    class FailingGpu:
        summary = "CUDA"

        def detect_each(self, *_):
            raise DeviceError("The GPU failed: out of memory")

    monkeypatch.setattr(devices, "_has_gpu_driver", lambda: True)
    monkeypatch.setattr(devices, "_open_cuda", lambda *_: FailingGpu())
    with Engine("parts", "auto", threads=1) as engine:
        assert len(engine.detect(PICTURE))
        assert "since the GPU failed" in engine.device_summary
    assert "out of memory" in caplog.text


def test_auto_keeps_an_inspection_models_check_on_the_gpu_and_after_it(monkeypatch):
    from aero_perception.inference.float_backend import float_backend
    from aero_perception.models.architectures import load_network

    opened = []

    def open_in_float(folder, description):
        opened.append(float_backend(load_network(folder, description), description, folder))
        return opened[0]

    def fail(*_):
        raise DeviceError("The GPU failed")

    monkeypatch.setattr(devices, "_has_gpu_driver", lambda: True)
    monkeypatch.setattr(devices, "_open_cuda", open_in_float)
    with Engine("surface", "auto", threads=1) as engine:
        assert engine.detect(PICTURE).is_unfamiliar
        monkeypatch.setattr(opened[0], "detect", fail)
        assert engine.detect(PICTURE).is_unfamiliar
        assert "since the GPU failed" in engine.device_summary


def test_the_graph_without_masks_is_compiled_on_demand_and_holds_back_no_frame(monkeypatch):
    graph, release, compiled = openvino_backend.Int8Graph, threading.Event(), []
    first_outputs = graph.first_outputs

    def held(self, count):
        compiled.append(count)
        assert release.wait(60)
        return first_outputs(self, count)

    monkeypatch.setattr(graph, "first_outputs", held)
    folder = find_model("parts")
    backend = openvino_backend.OpenVinoBackend(folder, read_description(folder), 1)
    with_masks = backend.detect(PICTURE, 0.4)
    assert not compiled
    meanwhile = backend.detect(PICTURE, 0.4, masks=False)
    release.set()
    backend._boxes_alone.result(60)
    for found in (meanwhile, backend.detect(PICTURE, 0.4, masks=False)):
        assert found.masks is None
        np.testing.assert_allclose(found.xyxy, with_masks.xyxy, atol=0.01)
    assert len(compiled) == 1


def test_the_graph_without_masks_compiles_while_the_whole_one_runs():
    folder = find_model("parts")
    graph = openvino_backend.Int8Graph(folder, read_description(folder), 1)
    with ThreadPoolExecutor(1) as compiler:
        compiling = compiler.submit(graph.first_outputs, 3)
        while not compiling.done():
            graph.run()
    np.testing.assert_allclose(compiling.result()()[0], graph.run()[0], atol=1e-4)
