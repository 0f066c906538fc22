from itertools import islice

import cv2
import numpy as np
import PIL.Image
import PIL.TiffImagePlugin
import pytest

from aero_perception.core.errors import InputError
from aero_perception.media.camera_images import RawImage
from aero_perception.media.image_files import write_image
from aero_perception.media.playback import play
from aero_perception.media.sources import Unreadable, find_sources, read_frames
from image_bags import write_image_bag

PICTURE = np.random.default_rng(0).integers(0, 256, (48, 64, 3), dtype=np.uint8)


def write_video(path, count):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 25, (64, 48))
    for _ in range(count):
        writer.write(PICTURE)
    writer.release()


def names(*inputs):
    frames = read_frames(find_sources(inputs))
    return [frame.message if isinstance(frame, Unreadable) else frame.name for frame in frames]


def test_a_folder_gives_its_images_videos_and_bags_in_natural_order(tmp_path):
    for name in ("f10.png", "f2.JPG", "more/螺栓.bmp", ".hidden/a.png"):
        write_image(tmp_path / name, PICTURE)
    for litter in ("._f2.JPG", "notes.txt", "metadata.yaml"):
        (tmp_path / litter).write_text("litter")
    write_video(tmp_path / "clip.avi", 2)
    write_image_bag(tmp_path / "run", [PICTURE])
    (tmp_path / "more" / "loop").symlink_to(tmp_path)
    assert names(tmp_path) == [
        "clip.avi#0", "clip.avi#1", "f2.JPG", "f10.png", "more/螺栓.bmp", "run#0"
    ]  # fmt: skip


def test_names_grow_only_when_they_would_collide(tmp_path):
    left, right = tmp_path / "left" / "a.png", tmp_path / "right" / "a.png"
    write_image(left, PICTURE)
    write_image(right, PICTURE)
    assert names(left, left.parent) == ["a.png"]
    assert names(left, right.parent) == ["left/a.png", "right/a.png"]


def test_what_is_unreadable_is_reported_and_the_rest_follows(tmp_path):
    for name in ("a.jpg", "b.mp4", "c.mcap"):
        (tmp_path / name).write_text("not what it claims")
    write_image_bag(tmp_path / "d", [RawImage(b"", 4, 4, 4, "mono8"), PICTURE])
    *errors, good, missing = names(tmp_path, tmp_path / "gone.png")
    assert [error.split(": ")[0] for error in errors] == [
        str(tmp_path / name) for name in ("a.jpg", "b.mp4", "c.mcap", "d#0")
    ]
    assert good == "d#1"
    assert missing.endswith("gone.png: no such file or folder")


def test_a_video_that_is_cut_short_gives_its_frames_and_then_says_so(tmp_path):
    video = tmp_path / "clip.avi"
    write_video(video, 20)
    video.write_bytes(video.read_bytes()[: video.stat().st_size // 2])
    found = names(video)
    assert found[0] == "clip.avi#0"
    assert "of 20 frames" in found[-1]


def test_no_picture_in_a_folder_is_passed_over(tmp_path):
    for name in ("a.HEIC", "notes.txt"):
        (tmp_path / name).write_text("not read")
    (tmp_path / "b.dng").write_bytes(cv2.imencode(".tif", PICTURE)[1])
    (tmp_path / "c").write_bytes(cv2.imencode(".jpg", PICTURE)[1])
    write_image_bag(tmp_path / "run", [PICTURE])
    write_image(tmp_path / "run" / "still.png", PICTURE)
    heic, raw, *read = names(tmp_path)
    assert ".heic files are not read" in heic and ".dng files are not read" in raw
    assert read == ["c", "run#0", "run/still.png"]
    others = set()
    find_sources([tmp_path], others)
    assert others == {tmp_path / "notes.txt"}


@pytest.mark.parametrize("suffix", [".tif", ".png", ".webp"])
def test_every_page_is_read_and_lost_ones_are_named(tmp_path, suffix):
    path, pages = tmp_path / f"a{suffix}", [np.roll(PICTURE, n, axis=0) for n in range(3)]
    first, *rest = (PIL.Image.fromarray(page[..., ::-1]) for page in pages)
    first.save(path, save_all=True, append_images=rest, lossless=True)
    frames = list(read_frames(find_sources([path])))
    assert [frame.name for frame in frames] == [f"{path.name}#{n}" for n in range(3)]
    assert np.array_equal([frame.bgr for frame in frames], pages)
    whole = path.read_bytes()
    for share in (0.34, 0.5, 0.9):
        path.write_bytes(whole[: int(share * len(whole))])
        assert "damaged" in names(path)[-1]


def test_a_tiff_stack_has_one_bit_depth_and_its_thumbnail_is_no_page(tmp_path):
    lit = PICTURE.astype(np.uint16) * 16
    cv2.imwritemulti(str(tmp_path / "a.tif"), [lit, lit // 5])
    _, dim = read_frames(find_sources([tmp_path / "a.tif"]))
    assert dim.bgr.max() == 51

    with PIL.TiffImagePlugin.AppendingTiffWriter(tmp_path / "b.tif", new=True) as file:
        for is_thumbnail in (0, 1):
            PIL.Image.fromarray(PICTURE).save(file, "TIFF", tiffinfo={254: is_thumbnail})
            file.newFrame()
    assert names(tmp_path / "b.tif") == ["b.tif"]


def test_a_bag_has_one_bit_depth_which_can_be_set(tmp_path):
    lit = PICTURE[..., 0].astype(np.uint16) * 16
    frames = [RawImage(each.tobytes(), 48, 64, 128, "mono16") for each in (lit, lit // 5)]
    write_image_bag(tmp_path / "run", frames)
    for bits, brightest in ((None, [255, 51]), (14, [64, 13])):
        read = read_frames(find_sources([tmp_path]), bits=bits)
        assert [frame.bgr.max() for frame in read] == pytest.approx(brightest, abs=1)


@pytest.mark.parametrize(
    ("name", "cause"), [("", "holds no images"), ("gone", "no such file"), ("a.bag", "ROS 1")]
)
def test_an_input_with_nothing_to_read_is_an_error(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        find_sources([tmp_path / name])


def test_playback_keeps_recorded_timing_unless_a_rate_is_given(tmp_path):
    write_image_bag(tmp_path / "bag", [PICTURE] * 3, stamps_ns=[10**9, 12 * 10**8, 19 * 10**8])
    write_video(tmp_path / "clip.avi", 3)

    def gaps(name, **options):
        return [gap for gap, _ in play(find_sources([tmp_path / name]), **options)][1:]

    assert gaps("bag") == pytest.approx([0.2, 0.7])
    assert gaps("clip.avi") == pytest.approx([0.04, 0.04])
    assert gaps("bag", rate_hz=4) == [0.25, 0.25]


def test_a_loop_reports_a_bad_file_once_and_ends_if_nothing_is_readable(tmp_path):
    (tmp_path / "a.png").write_text("not a picture")
    assert len(list(play(find_sources([tmp_path]), loop=True))) == 1
    write_image(tmp_path / "b.png", PICTURE)
    items = islice(play(find_sources([tmp_path]), loop=True), 4)
    assert [isinstance(item, Unreadable) for item in items] == [True, False, False, False]
