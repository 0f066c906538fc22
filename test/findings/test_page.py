"""An inspector's jobs, in headless Chromium."""

from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.core.detections import Detections
from aero_perception.findings.report import InspectionReport
from aero_perception.media.image_files import read_image
from aero_perception.media.sources import Frame, Source, Unreadable
from browser import fits_a_narrow_window, opened

MARKUP = "'\"><img src=x onerror=run()>"
BOX = [128, 96, 256, 192]  # the second quarter of the picture, both ways


def test_the_worst_comes_first_filters_narrow_and_a_finding_leads_to_its_frame(tmp_path):
    blade, report = read_image(min(BLADES_FOLDER.glob("images/*"))), InspectionReport(tmp_path)
    scores = {"sound": [], "slight": [0.497], MARKUP: [0.5, 0.9]}
    with report.written_at_the_end():
        report.start("model", 0.3)
        report.add_unreadable(Unreadable("not read", "a.heic"))
        for name, own in scores.items():
            boxes, classes = np.tile(BOX, (len(own), 1)), np.arange(len(own))
            found = Detections(boxes, np.array(own), classes, ("burn", MARKUP))
            report.add(Frame(Source(Path(name), name, "image"), None, blade), found, None)

    with opened(report.page) as page:
        rows = page.locator("#pictures tr:visible td:first-child")
        findings, viewer = page.locator("figure:visible figcaption b"), page.locator("#viewer")
        expect(page.get_by_alt_text("Finding 3")).to_be_in_viewport(ratio=1)
        expect(rows).to_have_text([MARKUP, "slight", "a.heic", "sound"])
        expect(findings).to_have_text([f"3. {MARKUP}", "2. burn", "1. burn"])
        page.get_by_label("Class").select_option("burn")
        expect(findings).to_have_text(["2. burn", "1. burn"])
        page.get_by_label("Score from").fill("0.5")
        expect(rows).to_have_text([MARKUP])
        expect(findings).to_have_text(["2. burn"])
        page.get_by_role("link", name="3", exact=True).click()
        expect(page.locator("#finding-3")).to_be_in_viewport()
        page.get_by_text("Show them").click()
        expect(rows).to_have_text(["a.heic"])
        page.get_by_text("Show all").click()

        page.get_by_alt_text("Finding 2").click()
        expect(viewer.locator(".box")).to_have_text(["burn 0.500"])
        expect(viewer.locator("img")).to_have_js_property("naturalWidth", 512)
        frame, box = (viewer.locator(part).bounding_box() for part in ("img", ".box"))
        for start, length in (("x", "width"), ("y", "height")):
            quarter = pytest.approx(frame[length] / 4, abs=1)
            assert box[start] - frame[start] == quarter and box[length] == quarter
        page.keyboard.press("ArrowRight")
        expect(viewer.locator("b")).to_have_text("Finding 1: slight")
        viewer.get_by_label("Boxes").uncheck()
        expect(viewer.locator(".box")).to_be_hidden()
        page.keyboard.press("Escape")
        rows.first.get_by_role("link").click()
        expect(viewer.locator(".box")).to_have_text(["burn 0.500", f"{MARKUP} 0.900"])
        page.keyboard.press("Escape")
        assert fits_a_narrow_window(page)
