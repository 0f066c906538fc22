import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from aero_perception.core.errors import InputError
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.sources import Unreadable
from aero_perception.reporting.offline import report
from aero_perception.reporting.offline.decisions import Decision
from aero_perception.reporting.offline.report import PickReport
from browser import fits_a_narrow_window, opened
from toy_pile import Pile

PILE = Pile().bolt((-0.05, 0)).washer((0.05, 0), visibility=0.5)
MARKUP = "</script><img src=x onerror=run()>"


def write(folder, results, kind="bag", stop=None):
    stored = StoredCapture(CaptureSource(Path("run"), kind, MARKUP), 0, PILE.capture(), {})
    page = PickReport(folder, {"pick_classes": MARKUP})
    with page.written_at_the_end():
        for index, result in enumerate(results):
            page.add(Decision(replace(stored, index=index), result, None))
        page.add_unreadable(Unreadable(f"{MARKUP} is cut short", "a.png"))
        if stop:
            raise stop
    return page.page


def test_a_user_finds_each_frame_and_each_parts_reason(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "EMBEDDED_BYTES", 0)
    named = replace(PILE.detections, class_names=("bolt", MARKUP))
    found = replace(PILE.pick(), detections=named)
    bolt_id, washer_id = found.ids
    with opened(write(tmp_path, [found] * 3 + [Pile().pick(), found])) as page:
        frames, card, picture = map(page.locator, ("#frame option", "#part", "#picture"))
        expect(frames).to_have_count(4)
        expect(frames.first).to_have_text(f"{MARKUP}#0: FOUND, and the same answer for the next 2")
        expect(page.locator("#reasons button")).to_have_text(
            ["can be picked 4", "covered by something 4"]
        )
        expect(page.locator("#answers button")).to_have_text(["FOUND 4", "EMPTY 1"])

        washer = page.locator(f"#outlines [data-id='{washer_id}']")
        page.locator(f"#labels [data-id='{washer_id}']").hover()
        expect(card).to_contain_text(f"{MARKUP} #{washer_id}: covered by something")
        before = washer.bounding_box()
        page.mouse.wheel(0, -300)
        page.wait_for_function(f"picture.viewBox.baseVal.height < {480 * 0.6}")
        after = washer.bounding_box()
        assert after["width"] > 1.8 * before["width"]
        assert after["x"] + after["width"] / 2 == pytest.approx(
            before["x"] + before["width"] / 2, abs=3
        )
        page.mouse.down()
        page.mouse.move(after["x"] + after["width"] / 2 - 50, after["y"], steps=2)
        page.mouse.up()
        assert washer.bounding_box()["x"] == pytest.approx(after["x"] - 50, abs=3)

        page.get_by_role("button", name=f"1. bolt #{bolt_id}").click()
        expect(card).to_contain_text(f"bolt #{bolt_id}: pick 1")
        expect(picture.locator(".tip")).to_be_in_viewport(ratio=1)
        photograph = page.locator("#base").get_attribute("href")
        page.get_by_label("Heights").check()
        expect(page.locator("#base")).not_to_have_attribute("href", photograph)

        page.get_by_label("Next frame").click()
        expect(page.locator("#status")).to_have_text("EMPTY")
        page.get_by_label("Next frame").click()  # this one is in a file of its own
        expect(page.locator("#status")).to_have_text("FOUND")
        page.get_by_role("button", name="covered by something").click()
        expect(frames).to_have_count(2)
        (tmp_path / "frames/000002.js").unlink()
        page.reload()
        expect(page.locator("#headline")).to_have_text("frames/000002.js is missing")
        page.get_by_role("button", name="1 could not be read").click()
        expect(page.locator("#explanation")).to_have_text(f"{MARKUP} is cut short")
        assert fits_a_narrow_window(page)


def test_memory_and_the_page_stay_small_and_a_rare_answer_stays_in_the_page(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "decision_document", lambda _: {"photograph": "x" * 200_000})
    monkeypatch.setattr(report, "EMBEDDED_BYTES", 4_100_000)
    results = [PILE.pick()] * 70 + [Pile().pick()]
    tracemalloc.start()
    path = write(tmp_path, results, "snapshot")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 70 * 200_000 / 2
    assert path.read_text().count('id="decision-') == 21 and "decision-70" in path.read_text()
    assert len(list(tmp_path.glob("frames/*.js"))) == 50
    write(tmp_path, results[:2], "snapshot")
    assert [each.name for each in tmp_path.rglob("[!.]*.*")] == ["index.html"]


def test_a_stopped_run_says_so_and_a_users_files_stay(tmp_path):
    write(tmp_path, [PILE.pick()])
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path, [], stop=KeyboardInterrupt)
    assert "The run was cut short" in (tmp_path / "index.html").read_text()
    with pytest.raises(KeyboardInterrupt), PickReport(tmp_path, {}).written_at_the_end():
        raise KeyboardInterrupt
    assert not (tmp_path / "index.html").exists()
    (tmp_path / "frames").mkdir()
    for name in ("index.html", "frames/000007.js"):
        (tmp_path / name).write_text("mine")
        with pytest.raises(InputError, match=f"{name} was not written by aero pick"):
            PickReport(tmp_path, {})
        (tmp_path / name).unlink()
