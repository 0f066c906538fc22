"""One capture, saved as different programs and people save it."""

import json

import cv2
import numpy as np
import pytest

from aero_perception.core.errors import InputError
from aero_perception.media.bags import INFO, message_types
from aero_perception.media.captures.camera_files import CameraFiles
from aero_perception.media.captures.sources import find_capture_sources, read_captures
from aero_perception.media.depth import decode_depth
from aero_perception.media.playback import play
from aero_perception.media.sources import Unreadable, find_sources
from spoiling import spoiled

PICTURE = np.random.default_rng(0).integers(0, 256, (48, 64, 3), np.uint8)
MM = np.full((48, 64), 500, np.uint16)
METRES = np.float32(MM / 1000)
K = [100, 0, 31.5, 0, 101, 23.5, 0, 0, 1]
TRANSPOSED = np.reshape(K, (3, 3)).T.ravel().tolist()
LENS = [0.1, -0.02, 0.001, 0.002, 0.03]
TEXT = "1e2 0 31.5\n0 101 23.5\n0 0 1\n"
BOP = {"7": {"cam_K": K, "depth_scale": 0.1}}
FOUR = {"fx": 100, "fy": 101, "cx": 31.5, "cy": 23.5}
ROS = f"""image_width: 64
image_height: 48
camera_matrix: {{rows: 3, cols: 3, data: {K}}}
distortion_model: plumb_bob
distortion_coefficients: {{rows: 1, cols: 5, data: {LENS}}}
"""
FOLDERS = {"rgb/7.png": PICTURE, "depth/7.png": MM}


def write(folder, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".npy":
            np.save(path, content)
        elif isinstance(content, np.ndarray):
            cv2.imwrite(str(path), content)
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return folder


def read(path, **parameters):
    return [each for s in find_capture_sources([path]) for each in read_captures(s, parameters)]


def assert_is_the_capture(stored):
    capture = stored.capture
    assert np.array_equal(capture.image, PICTURE) and np.allclose(capture.depth, 0.5)
    assert capture.camera.matrix.ravel().tolist() == K


@pytest.mark.parametrize(
    "files",
    [
        FOLDERS | {"cam_K.txt": TEXT},
        FOLDERS
        | {"cam_K.csv": "\ufeffsep=;\r\nLeft camera;;\r\n100;0;31,5\r\n0;101;23,5\r\n0;0;1\r\n"},
        FOLDERS | {"intrinsics.txt": "100 0 31.5 0\n0 101 23.5 0\n0 0 1 0\n0 0 0 1"},
        FOLDERS | {"K.npy": np.reshape(K, (3, 3))},
        FOLDERS | {"camera.json": {"width": 64, "height": 48, "intrinsic_matrix": TRANSPOSED}},
        FOLDERS | {"camera.json": {"color": {"fx": 100, "fy": 101, "ppx": 31.5, "ppy": 23.5}}},
        FOLDERS | {"color_intrinsics.json": FOUR, "depth_intrinsics.json": FOUR | {"fx": 80}},
        FOLDERS | {"depth/7.png": MM * 10, "camera.json": FOUR | {"depth_scale": 0.1}},
        FOLDERS | {"depth/7.png": MM * 4, "camera.json": FOUR | {"depth_scale": 0.00025}},
        FOLDERS | {"depth/7.png": MM * 5, "camera.json": FOUR | {"depth_scale": 5000}},
        FOLDERS | {"depth/7.png": MM * 2, "depth_aligned/7.png": MM, "cam_K.txt": TEXT},
        {"color/color_07.png": PICTURE, "depth/depth_7.npy": METRES, "cam_K.txt": TEXT},
        {"rgb/7.png": PICTURE, "depth/7.tiff": METRES, "cam_K.txt": TEXT},
        {"rgb/7.png": PICTURE, "depth/7.npy": MM[..., None] * 10, "scene_camera.json": BOP},
        {"rgb_a/7.png": PICTURE, "depth_a/7.png": MM * 10, "scene_camera_a.json": BOP},
        {"bin.png": PICTURE, "depth.png": MM, "camera.json": FOUR},
        {"7.png": PICTURE, "7.npy": METRES, "camera_7.json": FOUR, "camera_8.json": {"K": [1] * 9}},
        {"frame-7.color.png": PICTURE, "frame-7.depth.png": MM, "camera-intrinsics.txt": TEXT},
    ],
    ids=" ".join,
)
def test_pick_detect_and_replay_read_the_usual_layouts_alike(tmp_path, files):
    picture = write(tmp_path, files) / next(iter(files))
    for path in (tmp_path, picture):
        (stored,) = read(path)
        assert_is_the_capture(stored)
    (source,) = find_sources([tmp_path])
    assert source.path == picture
    ((_, sent),) = play([source])
    assert np.allclose(decode_depth(sent.depth.image), 0.5)
    assert message_types().deserialize_cdr(sent.info, INFO).k.tolist() == K


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("wrist.yaml", ROS),
        ("camera_info.yaml", f"width: 64\nheight: 48\nd: {LENS}\nk: {K}\n---\nwidth: 64\n"),
        ("calib.yml", "%YAML:1.0\n---\n" + ROS.replace(": {", ": !!opencv-matrix {")),
        ("intrinsics.json", {
            "camera_matrix": FOUR,
            "distortion": {"k1": 0.1, "k2": -0.02, "k3": 0.03, "p1": 0.001, "p2": 0.002},
        }),
    ],
)  # fmt: skip
def test_a_camera_files_lens_is_applied_and_replayed(tmp_path, name, content):
    (stored,) = read(write(tmp_path, FOLDERS | {name: content}))
    assert_is_the_capture(stored)
    assert list(stored.capture.camera.distortion[:5]) == LENS
    assert not read(tmp_path, rectified=True)[0].capture.camera.distortion
    ((_, sent),) = play(find_sources([tmp_path]))
    assert message_types().deserialize_cdr(sent.info, INFO).d.tolist() == LENS


def test_depth_scale_serves_a_folder_that_states_none(tmp_path):
    write(tmp_path, FOLDERS | {"depth/7.png": MM * 10, "cam_K.txt": TEXT})
    assert_is_the_capture(*read(tmp_path, depth_scale=0.0001))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"scene_camera.json": {"7": BOP["7"] | {"cam_K": TRANSPOSED}}}, "K is transposed"),
        ({"camera.yaml": ROS.replace("64", "128")}, "describes a 128x48 image"),
        ({"cam_K.txt": TEXT, "depth/7.png": MM.T}, "different views"),
        ({"cam_K.txt": TEXT, "depth/7.png": MM * 0 + 65535}, "no valid reading"),
    ],
)
def test_what_cannot_be_true_gives_a_picture_without_depth(tmp_path, files, cause):
    (stored,) = read(write(tmp_path, FOLDERS | files))
    assert stored.capture.depth is None and cause in stored.capture.missing
    (_, sent), fault = play(find_sources([tmp_path]))
    assert sent.depth is None and cause in fault.message


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"depth/7.exr": "exr"}, "7.exr: .exr depth is not read"),
        ({"depth/7.npy": np.float32(MM)}, "7.npy: depth reads 500 m"),
        ({"depth/7.npy": np.array([{}])}, "7.npy: is no readable NumPy array"),
        ({"depth/7.png": PICTURE}, "7.png: is a picture"),
        ({"depth/8.png": MM}, "has no depth for 7.png"),
        ({"depth/7.png": MM, "cam_K.txt": TEXT.replace(".", ",")}, "with decimal points"),
        ({"depth/7.png": MM, "camera.json": FOUR | {"fx": 90}}, "disagree"),
    ],
)
def test_a_file_that_cannot_be_used_is_named(tmp_path, files, cause):
    (fault,) = read(write(tmp_path, {"rgb/7.png": PICTURE, "cam_K.txt": TEXT} | files))
    assert isinstance(fault, Unreadable) and cause in fault.message


def test_each_sensor_has_its_own_name_and_one_without_depth_is_named(tmp_path, caplog):
    for sensor in ("xyz", "cam1", "cam2"):
        write(tmp_path, {f"rgb_{sensor}/7.png": PICTURE, f"scene_camera_{sensor}.json": BOP})
    write(tmp_path, {"depth_xyz/7.png": MM * 10, "depth_cam1/7.png": MM * 10})
    assert [each.name for each in read(tmp_path)] == ["rgb_cam1/7.png", "rgb_xyz/7.png"]
    assert "rgb_cam2 is passed over" in caplog.text


def test_what_lies_beside_the_captures_is_named(tmp_path, caplog):
    write(tmp_path / "a", FOLDERS | {"cam_K.txt": TEXT, "notes.pdf": ""})
    write(tmp_path, {"old/bin.bag": "#ROSBAG V2.0", **{f"b/{n}.jpg": PICTURE for n in range(6)}})
    stored, bag = read(tmp_path)
    assert_is_the_capture(stored)
    assert "bin.bag: a ROS 1 bag" in bag.message
    assert caplog.messages == [f"Passed over: {tmp_path}/a/notes.pdf, {tmp_path}/b/*.jpg (6 files)"]


def test_photographs_and_their_labels_are_no_capture(tmp_path):
    files = {"cam_1.png": PICTURE, "cam_1.txt": "0 .5 .5 .1 .1", "cam_1_depth.jpg": PICTURE}
    files |= {"set/images/1.png": PICTURE, "set/depth/1.png": PICTURE, "set/annotations.json": {}}
    sent = list(play(find_sources([write(tmp_path, files)])))
    assert len(sent) == 4 and not any(isinstance(each, Unreadable) for each in sent)


@pytest.mark.parametrize(
    ("name", "content"),
    [("K.txt", TEXT), ("K.npy", K), ("a.yaml", ROS), ("a.json", FOUR), ("scene_camera.json", BOP)],
)
def test_no_damage_to_a_camera_file_gives_another_kind_of_error(tmp_path, name, content):
    path = write(tmp_path, {name: content}) / name
    for damaged in spoiled(path.read_bytes(), 60):
        path.write_bytes(damaged)
        try:
            assert len(CameraFiles().calibration([path], tmp_path / "7.png").k) == 9
        except InputError as error:
            assert name in str(error)
