import re

import numpy as np
from playwright.sync_api import expect

from aero_perception.core.detections import Detections
from aero_perception.data.samples import Instance, Sample
from aero_perception.media.image_files import write_image
from aero_perception.training.metrics import score_detections
from aero_perception.training.report import write_report
from browser import fits_a_narrow_window, opened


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


def test_classes_are_tabled_and_a_worst_image_enlarges_with_its_boxes_named(tmp_path):
    write_image(tmp_path / "a.png", np.zeros((100, 100, 3), np.uint8))
    boxes, names = [(10, 10, 40, 40), (50, 50, 90, 90)], ("<i>burn", "crack", "dent")
    sample = Sample(tmp_path / "a.png", (100, 100), tuple(map(Instance, names, boxes)))
    found = Detections(np.array(boxes, float), np.array([0.9, 0.6]), np.array([0, 2]), names)
    scores = score_detections([sample], [found], names)
    figures = dict.fromkeys(["model", "device", "split"], "x") | {"threshold": 0.5, "sets": {}}
    figures |= {"min_visibility": 0, "ap50_by_class": scores.ap50_by_class}
    with opened(write_report(tmp_path, scores, figures)) as page:
        assert [row.split() for row in page.locator("#classes tr").all_inner_texts()[1:]] == [
            ["crack", "1", "0", "1", "0", "0.000", "\N{EN DASH}", "0.000", "dent"],
            ["<i>burn", "1", "1", "0", "0", "1.000", "1.000", "1.000", "\N{EN DASH}"],
            ["dent", "0", "0", "0", "1", "\N{EN DASH}", "0.000", "\N{EN DASH}", "\N{EN DASH}"],
        ]
        small = page.locator(".picture img").bounding_box()
        page.get_by_label("Enlarge a.png").click()
        expect(page.locator("#viewer .box span:visible")).to_have_text(
            ["false dent 0.60", "missed crack", "<i>burn 0.90"]
        )
        assert page.locator("#viewer img").bounding_box()["width"] > small["width"]
        page.keyboard.press("Escape")
        assert fits_a_narrow_window(page)
