"""The exported file of a model with masks, and what an old TensorRT would make of it."""

from functools import partial

import cv2
import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from onnx import TensorProto, helper, numpy_helper

from aero_perception.core.boxes import pairwise_iou
from aero_perception.core.bundled import SAMPLE_IMAGES
from aero_perception.core.errors import ModelError
from aero_perception.core.model_folder import (
    find_model,
    read_description,
    with_checksums,
    write_description,
)
from aero_perception.inference.adaptive_tiling import AdaptiveTiling
from aero_perception.inference.engine import Engine
from aero_perception.inference.onnx_detector import OnnxDetector
from aero_perception.inference.onnx_export import export_onnx
from aero_perception.media.image_files import read_image
from aero_perception.models.architectures import build_network, load_network, write_weights

PICTURE = read_image(min(SAMPLE_IMAGES.iterdir()))
LARGEST_HALF = 65504
THRESHOLD = read_description(find_model("parts")).score_threshold


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder, plain = tmp_path_factory.mktemp("model"), read_description(find_model("parts"))
    described = plain.model_copy(update={"mask_classes": plain.class_names, "looks_closer": True})
    torch.manual_seed(0)
    network = build_network(described)
    network.load_state_dict(load_network(find_model("parts"), plain).state_dict(), strict=False)
    write_weights(folder, network.state_dict())
    write_description(folder, with_checksums(folder, described))
    return folder


@pytest.fixture(scope="module")
def content(model):
    content, compared = export_onnx(model, None, None)
    assert compared > 10
    return content


def session_of(content):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(content, options)


def with_types(content):
    proto = onnx.shape_inference.infer_shapes(onnx.load_from_string(content))
    graph = proto.graph
    types = {each.name: each.data_type for each in graph.initializer}
    for each in (*graph.input, *graph.value_info, *graph.output):
        types[each.name] = each.type.tensor_type.elem_type
    return proto, types


def in_half_precision(content):
    """Rounds every float that a node gives. Further outputs have each one's largest value."""
    proto, types = with_types(content)
    nodes, peaks = [], []
    for node in proto.graph.node:
        nodes.append(node)
        for place, name in enumerate(list(node.output)):
            if types[name] == TensorProto.FLOAT:
                node.output[place] = exact = f"{name}/exact"
                nodes += [
                    helper.make_node("Cast", [exact], [f"{name}/half"], to=TensorProto.FLOAT16),
                    helper.make_node("Cast", [f"{name}/half"], [name], to=TensorProto.FLOAT),
                    helper.make_node("Abs", [exact], [f"{name}/size"]),
                    helper.make_node("ReduceMax", [f"{name}/size"], [f"{name}/peak"], keepdims=0),
                ]
                peaks.append(helper.make_tensor_value_info(f"{name}/peak", TensorProto.FLOAT, []))
    graph = proto.graph
    outputs = [*graph.output, *peaks]
    graph.CopyFrom(helper.make_graph(nodes, "half", graph.input, outputs, graph.initializer))
    return proto.SerializeToString()


def assert_alike(xyxy, masks, expected):
    clear = expected[expected.scores > THRESHOLD + 0.05]
    overlaps = pairwise_iou(clear.xyxy, xyxy)
    same = overlaps.max(axis=1) > 0.9
    assert len(clear) > 5 and same.mean() > 0.9 and abs(len(xyxy) / len(expected) - 1) < 0.15
    assert np.abs(masks[overlaps.argmax(axis=1)] - clear.masks)[same].mean() < 0.02


def test_the_file_suits_tensorrt_8(content):
    proto, types = with_types(content)
    onnx.checker.check_model(proto)
    assert [(each.domain, each.version) for each in proto.opset_import] == [("", 17)]
    assert not {"If", "Loop", "NonZero", "Shape"} & {node.op_type for node in proto.graph.node}
    assert [node.op_type for node in proto.graph.node if "image" in node.input] == ["Cast"]
    shapes = [[d.dim_value for d in each.type.tensor_type.shape.dim] for each in proto.graph.output]
    assert shapes == [[300, 4], [300], [300], [300, 5], [], [], [300, 28, 28]]
    integers = TensorProto.INT32, TensorProto.INT64
    for node in proto.graph.node:
        if node.op_type == "Cast" and types[node.input[0]] in integers:
            assert types[node.output[0]] != TensorProto.FLOAT, node.name
    weights = [numpy_helper.to_array(each) for each in proto.graph.initializer]
    assert max(np.abs(each).max() for each in weights if each.dtype == np.float32) < LARGEST_HALF


def test_half_precision_holds_every_value_and_finds_the_same(model, content):
    session = session_of(in_half_precision(content))
    boxes, _, _, _, count, complete, masks, *peaks = session.run(None, {"image": PICTURE[None]})
    assert complete and len(peaks) > 100 and np.max(peaks) < LARGEST_HALF
    assert np.array_equal(boxes, np.float16(boxes)) and not masks[count:].any()
    expected = Engine(model, "float").detect(PICTURE, tile_width=4000)
    assert_alike(boxes[:count], masks[:count], expected)


@pytest.mark.parametrize("size_wh", [(1100, 700), (480, 640)])
def test_the_detector_looks_closer_as_the_engine_does_without_hints(model, content, size_wh):
    frame = np.full((*size_wh[::-1], 3), 90, np.uint8)
    frame[100:400, 50:450] = cv2.resize(PICTURE, (400, 300), interpolation=cv2.INTER_AREA)
    engine = Engine(model, "float")
    found = OnnxDetector(session_of(content)).detect(frame)
    without_hints = partial(engine.detect, tile_width=4000)  # one pass, as the file gives it
    expected = AdaptiveTiling(engine.description).detect(without_hints, frame, THRESHOLD)
    assert_alike(found.xyxy, found.masks, expected)
    assert not np.array_equal(expected.scores, engine.detect(frame, tile_width=4000).scores)
    assert not found.is_capped and set(found.labels) == set(expected.labels)


def test_a_file_that_does_not_describe_its_model_is_refused(content):
    proto = onnx.load_from_string(content)
    del proto.metadata_props[:]
    with pytest.raises(ModelError, match="Write it again"):
        OnnxDetector(session_of(proto.SerializeToString()))
