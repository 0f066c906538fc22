import io
import struct
import tracemalloc

import numpy as np
import pytest

from aero_perception.core.camera_model import CameraModel, ray_grid
from aero_perception.core.errors import ImageError
from aero_perception.media.captures import cloud_formats
from aero_perception.media.captures.clouds import read_cloud
from aero_perception.media.captures.lzf import unpack
from aero_perception.media.captures.sources import find_capture_sources, read_captures
from aero_perception.media.playback import play
from aero_perception.media.sources import find_sources, read_frames
from spoiling import spoiled

CAMERA = CameraModel((40, 30), (60, 61), (18.5, 16.0))
RNG = np.random.default_rng(0)
PICTURE = RNG.integers(0, 256, (30, 40, 3), np.uint8)
DEPTH = np.where(RNG.random((30, 40)) < 0.2, np.nan, RNG.uniform(0.4, 0.5, (30, 40)))
POINTS = ray_grid(CAMERA, 40, 30) * DEPTH[..., None]


def as_text(rows):
    np.savetxt(text := io.BytesIO(), rows, "%.10g")
    return text.getvalue()


def ply(points=POINTS, encoding="binary_little_endian", colours=("red", "green", "blue")):
    order = ">" if "big" in encoding else "<"
    columns = [*points.reshape(-1, 3).T, *PICTURE.reshape(-1, 3).T[::-1][: len(colours)]]
    rows = np.rec.fromarrays(columns, formats=[order + "f4"] * 3 + ["u1"] * len(colours))
    lines = ["ply", f"format {encoding} 1.0", "comment by a camera", f"element vertex {len(rows)}"]
    lines += [f"property float {name}" for name in "xyz"]
    lines += [f"property uchar {name}" for name in colours]
    header = "\r\n".join([*lines, "element face 0", "end_header", ""]).encode()
    return header + (as_text(rows) if encoding == "ascii" else rows.tobytes())


def pcd(encoding, size=(40, 30)):
    packed = PICTURE.reshape(-1, 3) @ [1, 2**8, 2**16] + 0xFF000000
    rows = np.rec.fromarrays([*POINTS.reshape(-1, 3).T, packed], formats="f4,f4,f4,u4")
    body = as_text(rows) if encoding == "ascii" else rows.tobytes()
    if encoding == "binary_compressed":
        plain = b"".join(rows[name].tobytes() for name in rows.dtype.names)
        runs = b"".join(b"\x1f" + plain[at : at + 32] for at in range(0, len(plain), 32))
        body = struct.pack("<II", len(runs), len(plain)) + runs
    header = "# .PCD v0.7\nFIELDS x y z rgb\nSIZE 4 4 4 4\nTYPE F F F F\nCOUNT 1 1 1 1\n"
    return f"{header}WIDTH {size[0]}\nHEIGHT {size[1]}\nDATA {encoding}\n".encode() + body


FILES = {
    "plain.ply": ply(),
    "big_endian.ply": ply(encoding="binary_big_endian"),
    "text.ply": ply(encoding="ascii"),
    "millimetres_and_zeros.ply": ply(np.nan_to_num(POINTS * 1000)),
    "y_up.ply": ply(POINTS * [1, -1, -1]),
    "plain.pcd": pcd("binary"),
    "one_row.pcd": pcd("binary", (1200, 1)),
    "text.pcd": pcd("ascii"),
    "packed.pcd": pcd("binary_compressed"),
}


def read(path, content):
    path.write_bytes(content)
    return read_cloud(path)


@pytest.mark.parametrize("name", FILES)
def test_a_cloud_gives_its_picture_depth_and_camera(tmp_path, name):
    capture = read(tmp_path / name, FILES[name])
    assert np.array_equal(capture.image, PICTURE)
    assert np.allclose(capture.depth, DEPTH, equal_nan=True)
    assert capture.camera.matrix == pytest.approx(CAMERA.matrix, abs=1e-3)


@pytest.mark.parametrize("name", ["text.ply", "text.pcd"])
def test_a_large_text_cloud_is_read_as_a_small_one(tmp_path, monkeypatch, name):
    small = read(tmp_path / name, FILES[name])
    monkeypatch.setattr(cloud_formats, "_MANY_POINTS", 0)
    with pytest.raises(ImageError, match="cut short after 1,199"):
        read(tmp_path / name, FILES[name].rsplit(b"\n", 2)[0])
    monkeypatch.delattr(np, "loadtxt")
    large = read(tmp_path / name, FILES[name])
    np.testing.assert_array_equal(large.depth, small.depth)
    np.testing.assert_array_equal(large.image, small.image)


def test_the_lens_follows_from_the_points_too(tmp_path):
    lens = CameraModel((40, 30), (40, 40), (18.5, 16.0), (-0.2, 0.05, 0.002, 0, 0))
    rays = ray_grid(lens, 40, 30)
    capture = read(tmp_path / "a.ply", ply(rays * DEPTH[..., None], colours=["intensity"]))
    assert np.abs(ray_grid(capture.camera, 40, 30) - rays).max() < 1e-4
    assert np.array_equal(capture.image[..., 0], PICTURE[..., 2])


def test_every_command_finds_a_cloud_and_passes_over_a_mesh(tmp_path, caplog):
    (tmp_path / "bin.ply").write_bytes(ply())
    (tmp_path / "part.ply").write_bytes(ply().replace(b"face 0", b"face 9"))
    (stored,) = read_captures(*find_capture_sources([tmp_path]))
    (frame,) = read_frames(sources := find_sources([tmp_path]))
    ((_, sent),) = play(sources)
    assert stored.name == frame.name == "bin.ply" and sent.depth and sent.info
    assert "part.ply" in caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ply(RNG.permutation(POINTS.reshape(-1, 3))), "export an organised cloud"),
        (ply(POINTS + np.array([0.3, 0, 0.2])), "in the camera's own frame"),
        (ply(POINTS * [-1, 1, 1]), "in the camera's own frame"),
        (ply(colours=()), "no colour"),
        (ply()[:-99], "cut short"),
        (ply(POINTS * np.nan), "too few valid points"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_cloud_that_is_no_capture_says_why(tmp_path, content, cause):
    with pytest.raises(ImageError, match=cause):
        read(tmp_path / "a.ply", content)


def test_a_cloud_past_the_limit_is_refused_before_it_is_loaded(tmp_path):
    with (tmp_path / "a.pcd").open("wb") as file:
        file.write(pcd("binary", (5001, 5000)))
        file.truncate(16 * 5001 * 5000 + 999)  # sparse, so it takes no room
    tracemalloc.start()
    try:
        with pytest.raises(ImageError, match="limit is 25,000,000 points"):
            read_cloud(tmp_path / "a.pcd")
        assert tracemalloc.get_traced_memory()[1] < 10**6
    finally:
        tracemalloc.stop()


def test_lzf_repeats_earlier_bytes_and_never_reaches_before_them():
    plain = np.empty(20, np.uint8)
    assert unpack(np.array([1, 7, 8, 0x20, 1, 0xE0, 6, 0], np.uint8), plain)
    assert plain.tolist() == [7, 8, 7, 8] + [7] * 16
    assert not unpack(np.array([1, 7, 8, 0x20, 2, 0xE0, 6, 0], np.uint8), plain)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["plain.ply", "text.ply", "plain.pcd", "text.pcd", "packed.pcd"])
def test_no_damage_gives_another_kind_of_error(tmp_path, name):
    for damaged in spoiled(FILES[name], 40, head=250):
        try:
            read(tmp_path / name, damaged)
        except ImageError as error:
            assert name in str(error)
