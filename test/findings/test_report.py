import csv
import json
import shutil
import subprocess
import tracemalloc
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from aero_perception.bench.local_ros import BIN
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.detections import Detections
from aero_perception.core.errors import InputError
from aero_perception.findings.inspected import why_not_inspected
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


@contextmanager
def reporting(folder):
    report = InspectionReport(folder)
    with report.written_at_the_end():
        report.start("model", 0.3)
        yield lambda frame, found: report.add(frame, found, why_not_inspected(frame.bgr, found))


def still(name, picture=BLADES[0]):
    return Frame(Source(Path(name), name, "image"), None, picture)


def report_of(folder, frames):
    with reporting(folder) as add:
        for index, (picture, found) in enumerate(frames):
            add(Frame(VIDEO, index, picture, seconds=index / 10), found)
    return rows_of(folder)


def rows_of(folder, statuses=("finding", "not inspected")):
    with (folder / "findings.csv").open(encoding="utf-8-sig", newline="") as file:
        return [row for row in csv.DictReader(file) if row["status"] in statuses]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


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
    outlined, plain = (read_image(tmp_path / row[key]) for key in ("picture", "plain_picture"))
    assert outlined.shape == plain.shape and not np.array_equal(outlined, plain)
    assert cv2.PSNR(read_image(tmp_path / row["frame_picture"]), frames[15][0]) > 35
    (clean,) = rows_of(tmp_path, ["clean"])
    assert (clean["first_frame"], clean["last_frame"], clean["last_time_s"]) == ("4", "13", "1.3")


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
    name = '=1+1,"<img src=x onerror=alert(1)>叶片'
    with pytest.raises(KeyboardInterrupt), reporting(tmp_path) as add:
        add(still(name), seen(BOXES[0], names=("@<script>",)))
        raise KeyboardInterrupt
    finding, gap = rows_of(tmp_path)
    assert (finding["file"], finding["class"]) == (f"'{name}", "'@<script>")
    assert "stopped" in gap["cause"]
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "@<script>" not in page and "<img src=x" not in page and "叶片" in page


def test_a_spoiled_picture_is_not_inspected_whatever_is_detected_in_it(tmp_path):
    spoiled = {
        "blurred": cv2.GaussianBlur(BLADES[0], (0, 0), 6),
        "dark": BLADES[0] // 5,
        "blank": np.full_like(BLADES[0], 128),
        "blown out": np.full_like(BLADES[0], 255),
    }
    with reporting(tmp_path) as add:
        for name, picture in spoiled.items():
            add(still(name, picture), seen(BOXES[0]))
    rows = rows_of(tmp_path)
    assert [(row["status"], row["file"]) for row in rows] == [("not inspected", n) for n in spoiled]
    assert all(row["file"] in row["cause"] for row in rows)


def test_a_frame_at_the_cap_keeps_its_findings_and_is_not_inspected(tmp_path):
    finding, gap = report_of(tmp_path, [(BLADES[0], replace(seen(BOXES[0]), is_capped=True))])
    assert finding["status"] == "finding" and "more detections" in gap["cause"]


@pytest.mark.parametrize("name", ["findings.csv", "index.html", "findings/finding_0001.jpg"])
def test_nobody_elses_files_are_replaced_and_no_edited_ones(tmp_path, name):
    report_of(tmp_path / "edited", [(BLADES[0], seen(BOXES[0]))])
    (tmp_path / "other/findings").mkdir(parents=True)
    for folder in (tmp_path / "edited", tmp_path / "other"):
        with (folder / name).open("a") as file:
            file.write("mine")
        with pytest.raises(InputError, match="Choose another --report"):
            InspectionReport(folder)


def test_a_picture_that_the_user_has_edited_is_theirs(tmp_path):
    report_of(tmp_path, [(BLADES[0], seen(BOXES[0]))])
    picture = min(tmp_path.glob("findings/finding_*.jpg"))
    cv2.imwrite(str(picture), 255 - cv2.imread(str(picture)))
    with pytest.raises(InputError, match=f"{picture.name} was not written by"):
        InspectionReport(tmp_path)


def test_a_report_replaces_all_of_an_earlier_one(tmp_path):
    (tmp_path / "findings").mkdir()
    (tmp_path / "findings/notes.txt").write_text("earlier")
    with (
        InspectionReport(tmp_path).written_at_the_end(),
        pytest.raises(InputError, match="Another"),
    ):
        report_of(tmp_path, [])
    report_of(tmp_path, [(BLADES[0], seen(BOXES[0]))])
    report_of(tmp_path, [(BLADES[0], seen())])
    assert sorted(p.name for p in tmp_path.glob("*/*")) == ["frame_000001.jpg", "notes.txt"]


def test_an_earlier_report_stays_whole_until_the_end_but_says_that_it_is_out_of_date(tmp_path):
    report_of(tmp_path, [(BLADES[0], seen(BOXES[0]))])
    earlier, page = files_in(tmp_path), tmp_path / "index.html"
    with pytest.raises(InputError), InspectionReport(tmp_path).written_at_the_end():
        raise InputError("no such model")
    assert files_in(tmp_path) == earlier
    with reporting(tmp_path) as add:
        add(still("a", BLADES[1]), seen(BOXES[1]))
        assert [path for path, was in earlier.items() if path.read_bytes() != was] == [page]
        assert b"Out of date" in page.read_bytes()
    assert b"Out of date" not in page.read_bytes()


@pytest.mark.parametrize("kind", ["image", "video"])
def test_memory_does_not_grow_with_the_findings(tmp_path, kind):
    used, source = [], replace(VIDEO, kind=kind)
    with reporting(tmp_path) as add:
        tracemalloc.start()
        for index in range(30):
            picture = BLADES[0][: 200 + index % 2, :200]  # a new size ends what is followed
            add(Frame(source, index, picture), seen(*[[9, 9, 30, 30]] * 4))
            used.append(tracemalloc.get_traced_memory()[0])
        tracemalloc.stop()
    assert len(rows_of(tmp_path)) == 120
    assert (used[29] - used[9]) / 80 < 1000


def test_the_command_reports_images_a_video_and_what_it_cannot_read(tmp_path):
    photos = shutil.copytree(BLADES_FOLDER / "images", tmp_path / "photos")
    (photos / "broken.jpg").write_bytes(b"not a picture")
    video = cv2.VideoWriter(
        str(photos / "run.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (512, 384)
    )
    for index in range(12):
        video.write(panned(2, -3 * index)[0])
    video.release()
    report_of(photos / "report", [(BLADES[2], seen(BOXES[2]))])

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
