import json

import numpy as np
import pytest

from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.media.image_files import write_image
from aero_perception.media.result_files import ResultFiles
from aero_perception.media.sources import find_sources, read_frames
from image_bags import write_image_bag

PICTURE = np.zeros((48, 64, 3), np.uint8)
BOLT = Detections(np.array([[1.0, 2, 30, 40]]), np.array([0.5]), np.array([0]), ("bolt",))


@pytest.fixture
def sources(tmp_path):
    write_image(tmp_path / "in" / "a.png", PICTURE)
    write_image_bag(tmp_path / "in" / "run", [PICTURE], stamps_ns=[3_000_000_007], frame_id="eye")
    return find_sources([tmp_path / "in"])


def run(sources, json_file, draw_folder=None, stop=None):
    with ResultFiles(sources, json_file, draw_folder) as results:
        for frame in read_frames(sources):
            results.write(frame, BOLT)
            if stop:
                raise stop


def test_each_frame_gets_a_line_and_a_drawing(tmp_path, sources):
    out = tmp_path / "out"
    for _ in range(2):  # a second run replaces the first
        run(sources, out / "found.jsonl", out / "drawn")

    shared = {
        "width": 64,
        "height": 48,
        "detections": [{"label": "bolt", "score": 0.5, "box": [1, 2, 30, 40]}],
    }
    from_bag = {"frame": 0, "stamp": {"sec": 3, "nanosec": 7}, "frame_id": "eye"}
    assert [json.loads(line) for line in (out / "found.jsonl").read_text().splitlines()] == [
        {"image": "a.png", **shared},
        {"image": "run#0", **from_bag, **shared},
    ]
    assert (out / "drawn" / "a.png").is_file()
    assert (out / "drawn" / "run" / "000000.jpg").is_file()


@pytest.mark.parametrize(
    ("json_file", "draw_folder", "cause"),
    [
        (None, "in", "would overwrite the input"),
        (None, "link", "would overwrite the input"),
        (None, "new/../in", "would overwrite the input"),
        (None, "in/a.png", "is a file"),
        ("in/a.png", None, "would overwrite the input"),
        ("in/run/metadata.yaml", None, "would overwrite the input"),
        ("another.jpg", None, "needs a file name"),
        ("in", None, "needs a file name"),
    ],
)
def test_a_target_that_would_lose_something_is_refused_up_front(
    tmp_path, sources, json_file, draw_folder, cause
):
    (tmp_path / "link").symlink_to(tmp_path / "in")
    with pytest.raises(InputError, match=cause):
        ResultFiles(
            sources, json_file and tmp_path / json_file, draw_folder and tmp_path / draw_folder
        )


@pytest.mark.parametrize("name", ["a.png", "run/000007.jpg"])
def test_a_photograph_in_the_drawings_folder_is_refused_up_front(tmp_path, sources, name):
    run(sources, None, tmp_path / "out")
    write_image(tmp_path / "out" / name, PICTURE)
    with pytest.raises(InputError, match="not written by aero detect"):
        ResultFiles(sources, None, tmp_path / "out")


def test_results_that_the_command_did_not_write_there_are_the_users(tmp_path, sources):
    run(sources, tmp_path / "found.jsonl")
    lines = (tmp_path / "found.jsonl").read_text()
    for text in [
        '{"images": []}',
        "[1]",
        lines,
        lines.replace("bolt", "nut"),
        lines + "seen",
        lines.replace('"score": 0.5, ', ""),
    ]:
        (tmp_path / "mine.jsonl").write_text(text)
        with pytest.raises(InputError, match="not written by"):
            ResultFiles(sources, tmp_path / "mine.jsonl", None)


def test_a_stopped_run_keeps_its_lines_but_never_replaces_whole_results(tmp_path, sources):
    path = tmp_path / "found.jsonl"
    with pytest.raises(KeyboardInterrupt):
        run(sources, path, stop=KeyboardInterrupt)
    assert len(path.read_text().splitlines()) == 1
    run(sources, path)
    with pytest.raises(KeyboardInterrupt):
        run(sources, path, stop=KeyboardInterrupt)
    assert len(path.read_text().splitlines()) == 2
