import numpy as np
import openvino
import pytest
from openvino import opset13 as ops

from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.model_folder import find_model, read_description
from aero_perception.inference import compiled_graphs
from aero_perception.inference.openvino_backend import OpenVinoBackend, compile_for_latency
from aero_perception.media.image_files import read_image


@pytest.fixture
def graphs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "aero_perception/graphs"


def times(factor, digest):
    """What a graph that multiplies makes of 1."""
    source = ops.parameter([64], np.float32)
    model = openvino.Model([ops.multiply(source, np.full(64, factor, np.float32))], [source])
    return set(compile_for_latency(model, 1, digest)(np.ones(64, np.float32))[0].tolist())


def test_a_cached_model_gives_the_same_numbers(graphs, monkeypatch):
    folder, picture = find_model("parts"), read_image(min(SAMPLE_IMAGES.iterdir()))
    fresh = OpenVinoBackend(folder, read_description(folder), 1).detect(picture, 0.1)
    monkeypatch.delattr(openvino.Core, "compile_model")
    cached = OpenVinoBackend(folder, read_description(folder), 1).detect(picture, 0.1)
    assert len(fresh) > 5
    for field in ("xyxy", "scores", "masks"):
        np.testing.assert_array_equal(getattr(cached, field), getattr(fresh, field))


def test_a_damaged_graph_is_compiled_again_and_replaced(graphs):
    assert times(3, "a") == {3}
    (file,) = graphs.iterdir()
    whole, three, five = file.read_bytes(), np.float32(3).tobytes(), np.float32(5).tobytes()
    assert three in whole
    for damaged in (b"", whole[:200], whole.replace(three, five)):
        file.write_bytes(damaged)
        assert times(3, "a") == {3}
        assert times(7, "a") == {3}  # the digest vouches for the model


def test_the_cache_is_limited_and_need_not_be_writable(graphs, tmp_path, monkeypatch):
    for factor in range(compiled_graphs.KEPT_GRAPHS + 2):
        assert times(factor, f"model {factor}") == {factor}
    assert len(list(graphs.iterdir())) == compiled_graphs.KEPT_GRAPHS
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert times(2, "b") == {2}
