import csv
import json
import shutil
import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest

from aero_perception.bench.local_ros import BIN
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.findings.report import InspectionReport
from aero_perception.media.image_files import read_image
from aero_perception.media.sources import Frame, Source

BLADES = [read_image(path) for path in sorted((BLADES_FOLDER / "images").iterdir())]
LABELS = json.loads((BLADES_FOLDER / "annotations.json").read_text())["annotations"]
BOXES = [np.array([x, y, x + w, y + h]) for x, y, w, h in (each["bbox"] for each in LABELS)]
VIDEO = Source(Path("run.mp4"), "run.mp4", "video")


def seen(*boxes, label=0, score=0.8, names=("burn", "damage")):
    count = len(boxes)
    return Detections(
        np.reshape(boxes, (-1, 4)), np.full(count, score), np.full(count, label), names
    )


def panned(blade, x):
    """The picture and its defect, moved to the right."""
    move = np.float32([[1, 0, x], [0, 1, 0]])
    picture = cv2.warpAffine(BLADES[blade], move, (512, 384), borderMode=cv2.BORDER_REPLICATE)
    noisy = picture + np.random.default_rng(abs(x)).normal(0, 2, picture.shape)
    return noisy.clip(0, 255).astype(np.uint8), BOXES[blade] + [x, 0, x, 0]


def report_of(folder, frames):
    report = InspectionReport(folder)
    with report.written_at_the_end("model", 0.3):
        for index, (picture, found) in enumerate(frames):
            report.add(Frame(VIDEO, index, picture, seconds=index / 10), found)
    return rows_of(folder)


def rows_of(folder):
    with (folder / "findings.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("blade", range(3))
def test_a_moving_defect_is_one_finding_through_misses_and_changes_of_name(tmp_path, blade):
    frames = []
    for index in range(20):
        picture, box = panned(blade, 9 * index - 120)
        found = seen(box, label=index % 2, score=0.9 if index == 15 else 0.5)
        frames.append((picture, seen() if 4 <= index < 14 else found))
    (row,) = report_of(tmp_path, frames)
    wanted = {
        "class": "burn",
        "frame": "15",
        "time_s": "1.5",
        "last_frame": "19",
        "frames_seen": "10",
    }
    assert wanted.items() <= row.items()
    assert read_image(tmp_path / row["picture"]).size


def test_another_defect_in_the_same_place_is_another_finding(tmp_path):
    first = panned(0, 0)
    shift = round(BOXES[0][0] - BOXES[2][0]) + 20
    second = np.roll(panned(2, shift)[0], round(BOXES[0][1] - BOXES[2][1]), axis=0), BOXES[0]
    rows = report_of(
        tmp_path, [(picture, seen(box)) for picture, box in [first] * 4 + [second] * 4]
    )
    assert [(row["first_frame"], row["last_frame"]) for row in rows] == [("0", "3"), ("4", "7")]


def test_like_defects_on_blades_that_pass_one_after_another_stay_apart(tmp_path):
    rotor, frames = np.hstack([BLADES[0]] * 3), []
    for left in range(0, 1000, 20):
        boxes = (BOXES[0] + np.array([512 * n - left, 0] * 2) for n in range(3))
        inside = [box for box in boxes if box[0] >= 0 and box[2] <= 512]
        frames.append((np.ascontiguousarray(rotor[:, left : left + 512]), seen(*inside)))
    assert len(report_of(tmp_path, frames)) == 3


def test_dark_frames_are_listed_and_do_not_split_a_finding(tmp_path):
    lit, dark = (BLADES[0], seen(BOXES[0])), (BLADES[0] * 0, seen())
    finding, gap = report_of(tmp_path, [lit, dark, dark, lit])
    assert finding["frames_seen"] == "2"
    assert (gap["status"], gap["first_frame"], gap["last_frame"]) == ("not inspected", "1", "2")


def test_names_stay_text_and_a_stopped_run_says_so(tmp_path):
    report, name = InspectionReport(tmp_path), '=1+1,"<img src=x onerror=alert(1)>叶片'
    with pytest.raises(KeyboardInterrupt), report.written_at_the_end("model", 0.3):
        frame = Frame(Source(Path(name), name, "image"), None, BLADES[0])
        report.add(frame, seen(BOXES[0], names=("@<script>",)))
        raise KeyboardInterrupt
    finding, gap = rows_of(tmp_path)
    assert (finding["file"], finding["class"]) == (f"'{name}", "'@<script>")
    assert "stopped" in gap["cause"]
    page = report.page.read_text(encoding="utf-8")
    assert "<script>" not in page and "<img src=x" not in page and "叶片" in page


def test_nobody_elses_files_are_replaced(tmp_path):
    (tmp_path / "findings.csv").write_text("mine")
    with pytest.raises(InputError, match="choose another --report"):
        InspectionReport(tmp_path)


def test_the_command_reports_images_a_video_and_what_it_cannot_read(tmp_path):
    photos = shutil.copytree(BLADES_FOLDER / "images", tmp_path / "photos")
    (photos / "broken.jpg").write_bytes(b"not a picture")
    video = cv2.VideoWriter(
        str(photos / "run.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (512, 384)
    )
    for index in range(12):
        video.write(panned(2, -3 * index)[0])
    video.release()
    earlier = InspectionReport(photos / "report")
    with earlier.written_at_the_end("model", 0.3):
        earlier.add(Frame(VIDEO, 0, BLADES[2]), seen(BOXES[2]))

    command = [
        BIN / "aero",
        "detect",
        photos,
        "--model",
        "borescope",
        "--report",
        photos / "report",
    ]
    done = subprocess.run(
        [*command, "--json", tmp_path / "found.jsonl"], capture_output=True, text=True
    )
    assert done.returncode == 1, done.stderr
    *findings, gap = rows_of(photos / "report")
    assert (gap["status"], gap["file"]) == ("not inspected", "broken.jpg")
    assert not any(row["file"].startswith("report") for row in findings)
    assert max(int(row["frames_seen"]) for row in findings if row["file"] == "run.avi") >= 10
    assert any(row["mask_area_px"] for row in findings)
    assert '"mask": {"size": [384, 512]' in (tmp_path / "found.jsonl").read_text()
