import struct

import cv2
import numpy as np
import pytest

from aero_perception.media.sources import Unreadable, find_sources, read_frames

COUNT = 24
CODECS = {
    ".mp4": "mp4v", ".avi": "MJPG", ".mkv": "mp4v", ".webm": "VP80",
    ".wmv": "WMV2", ".MTS": "MPG2", ".ts": "MPG2", ".flv": "FLV1",
}  # fmt: skip


def recorded(path):
    codec = cv2.VideoWriter.fourcc(*CODECS[path.suffix])
    writer = cv2.VideoWriter(str(path), cv2.CAP_FFMPEG, codec, 25, (96, 64))
    for picture in np.random.default_rng(0).integers(0, 256, (COUNT, 64, 96, 3), dtype=np.uint8):
        writer.write(picture)
    writer.release()
    return path.read_bytes()


def read(path, content):
    """The count of frames in the folder, and what was said to be lost."""
    path.write_bytes(content)
    items = list(read_frames(find_sources([path.parent])))
    losses = [item.message for item in items if isinstance(item, Unreadable)]
    return len(items) - len(losses), losses


def with_index_first(mp4):
    """As `-movflags faststart` writes it, so that a copy that is cut short still opens."""
    frames, index = mp4.index(b"mdat") - 4, mp4.rindex(b"moov") - 4
    moov = bytearray(mp4[index:])
    table = moov.index(b"stco") + 8
    for at in range(table + 4, table + 4 + 4 * struct.unpack_from(">I", moov, table)[0], 4):
        struct.pack_into(">I", moov, at, struct.unpack_from(">I", moov, at)[0] + len(moov))
    return mp4[:frames] + moov + mp4[frames:index]


@pytest.mark.parametrize("suffix", CODECS)
def test_a_whole_video_is_read_and_any_loss_is_named(tmp_path, suffix):
    path = tmp_path / f"clip{suffix}"
    whole = with_index_first(recorded(path)) if suffix == ".mp4" else recorded(path)
    assert read(path, whole) == (COUNT, [])
    third = len(whole) // 3 | 1
    for damaged in (
        whole[:third],
        whole[: len(whole) * 19 // 20 | 1],
        whole[:third].ljust(len(whole), b"\0"),
        whole[:third] + whole[-third:],
    ):
        count, losses = read(path, damaged)
        assert count > 0
        assert f"clip{suffix}: the video is damaged" in losses[-1]


def test_the_frames_after_a_damaged_stretch_are_read(tmp_path):
    whole = recorded(tmp_path / "clip.mp4")
    fifth = len(whole) // 5
    count, losses = read(tmp_path / "clip.mp4", whole[:fifth] + bytes(fifth) + whole[2 * fifth :])
    assert COUNT / 2 < count < COUNT
    assert "damaged near" in losses[0]


def test_no_frame_that_the_decoder_has_painted_over_is_given(tmp_path):
    path = tmp_path / "clip.mkv"
    damaged = bytearray(recorded(path))
    whole = {frame.bgr.tobytes() for frame in read_frames(find_sources([path]))}
    damaged[len(damaged) // 3 : len(damaged) // 3 + 40] = bytes(40)
    path.write_bytes(damaged)
    *items, loss = read_frames(find_sources([path]))
    frames = [item.bgr.tobytes() for item in items if not isinstance(item, Unreadable)]
    assert len(items) == COUNT and len(frames) > COUNT / 2 and whole.issuperset(frames)
    assert "the video is damaged" in loss.message


@pytest.mark.parametrize("hidden_start", [0, 10])
def test_an_mp4_that_an_edit_list_trims_is_whole(tmp_path, hidden_start):
    mp4 = bytearray(recorded(tmp_path / "clip.mp4"))
    movie_rate, track_rate = (
        struct.unpack_from(">I", mp4, mp4.rindex(box) + 16)[0] for box in (b"mvhd", b"mdhd")
    )
    edit = 10 * movie_rate // 25, hidden_start * track_rate // 25
    struct.pack_into(">II", mp4, mp4.rindex(b"elst") + 12, *edit)
    assert read(tmp_path / "clip.mp4", mp4) == (10, [])


def test_an_avi_with_a_variable_rate_is_whole(tmp_path):
    """It has an empty chunk for each frame that was left out."""
    avi = bytearray(recorded(tmp_path / "clip.avi"))
    avi[avi.rindex(b"idx1") :] = b""
    last = avi.rindex(b"00dc")
    avi[last:last] = b"00dc\0\0\0\0" * COUNT
    for size_at in (4, avi.index(b"movi") - 4):
        struct.pack_into("<I", avi, size_at, len(avi) - size_at - 4)
    for count_at in (avi.index(b"avih") + 24, avi.index(b"strh") + 40):
        struct.pack_into("<I", avi, count_at, 2 * COUNT)
    assert read(tmp_path / "clip.avi", avi) == (COUNT, [])
