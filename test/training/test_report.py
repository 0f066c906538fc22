import re

import numpy as np

from aero_perception.core.detections import Detections
from aero_perception.data.samples import Instance, Sample
from aero_perception.media.image_files import write_image
from aero_perception.training.metrics import score_detections
from aero_perception.training.report import write_report


def test_the_page_shows_damage_with_no_sure_class_and_the_terminals_lines(tmp_path):
    write_image(tmp_path / "a.png", np.zeros((100, 100, 3), np.uint8))
    sample = Sample(tmp_path / "a.png", (100, 100), (Instance("crack", (10, 10, 50, 50)),))
    found = Detections(
        np.array([[10.0, 10, 50, 50]]),
        np.array([0.1]),
        np.array([0]),
        ("crack", "damage"),
        damage_scores=np.array([0.9]),
    )
    scores = score_detections([sample], [found], found.class_names)
    figures = dict.fromkeys(["model", "device", "split"], "x")
    figures |= {"threshold": 0.5, "min_visibility": 0, "sets": {}, "ap50_by_class": {"crack": 1}}
    page = write_report(tmp_path, scores, figures, ["mask mAP50 0.701"]).read_text("utf-8")
    assert "with no sure class: 1." in page and "mask mAP50 0.701" in page
    crack_row = re.search(r"<tr><th>crack</th>(.*?)</tr>", page, re.DOTALL)[1]
    assert re.findall(r">(\d)<", crack_row) == ["0", "1", "0"]  # crack, damage, missed
