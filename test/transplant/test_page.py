"""The real command, with headless Chromium as its user."""

import http.client
import json
import os
import re
import shutil
import threading
import time
from contextlib import contextmanager
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.data.reading import read_set
from aero_perception.transplant.bulk import transplant_in_bulk
from aero_perception.transplant.library import Library
from aero_perception.transplant.meta_network import read_meta_network
from aero_perception.transplant.output_folder import OutputFolder
from aero_perception.transplant.server import PageServer
from aero_perception.transplant.transplanter import Transplanter
from aero_perception.transplant.workbench import Workbench
from browser import fits_a_narrow_window

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
MARKUP = "<img src=x onerror=document.title='run'>"
DRAFT = {"image": 1, "placed": [{"defect": 0, "x": 200, "y": 250, "degrees": 0, "scale": 1}]}


needs_chromium = pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="needs Chromium")


@contextmanager
def serving(data, out):
    log, deadline = out.with_suffix(".log"), time.monotonic() + 120
    with running([BIN / "aero", "transplant", data, "--out", out, "--interactive"], log) as process:
        while not (address := re.search(r"(http://127.0.0.1:\S+) ", log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield process, address[1]


@contextmanager
def serving_here(data, out, port=0):
    """In this process, which spares the start."""
    library = Library(data)
    with OutputFolder(out, library) as folder:
        workbench = Workbench(Transplanter(library, read_meta_network(), ()), folder)
        with PageServer(workbench, port) as server:
            threading.Thread(target=server.serve_forever, args=[0.05]).start()
            try:
                yield server
            finally:
                server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        expect.set_options(timeout=60_000)
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[ONLY_LOOPBACK])


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    data = shutil.copytree(BLADES_FOLDER, tmp_path_factory.mktemp("page") / "blades")
    labels = data / "annotations.json"
    labels.write_text(labels.read_text().replace("Burn", MARKUP))
    with serving(data, data.with_name("out")) as (process, url):
        yield data, process, url


def ask(url, path, body=None, **headers):
    address = urlsplit(url)
    path = address.path.removesuffix("/") + path
    connection = http.client.HTTPConnection("127.0.0.1", address.port, timeout=60)
    headers = {"Content-Type": "application/json"} | {
        k.replace("_", "-"): v for k, v in headers.items()
    }
    connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    response = connection.getresponse()
    return response.status, response.read()


def on_screen(page, x, y):
    box = page.locator("canvas").bounding_box()
    zoom = min(box["width"] / 512, box["height"] / 384)
    middle_x, middle_y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return middle_x + (x - 256) * zoom, middle_y + (y - 192) * zoom


def test_only_the_page_is_answered_and_only_with_its_set(served):
    data, _, url = served
    assert ask(url, "/preview", DRAFT)[0] == ask(url, "/image/5")[0] == 200
    for foreign in (
        {"Origin": "http://localhost:1"},
        {"Host": f"other.invalid:{urlsplit(url).port}"},
        {"Sec_Fetch_Site": "cross-site"},
    ):
        assert ask(url, "/save", DRAFT, **foreign)[0] == ask(url, "/image/0", **foreign)[0] == 403
    assert ask(url, "/save", DRAFT, Content_Type="text/plain")[0] == 422
    for path in ("/image/6", "/image/-1", "/server.py", "/../annotations.json", "/saved/0"):
        assert ask(url, path)[0] == 404
    for change, status in (({"scale": 0}, 400), ({"x": float("nan")}, 400), ({"x": -900}, 422)):
        assert ask(url, "/save", DRAFT | {"placed": [DRAFT["placed"][0] | change]})[0] == status
    assert b"covers another" in ask(url, "/save", DRAFT | {"placed": DRAFT["placed"] * 2})[1]
    assert b"at most 30 defects" in ask(url, "/save", DRAFT | {"placed": DRAFT["placed"] * 31})[1]
    assert not any((data.with_name("out") / "images").iterdir())


def test_nothing_is_answered_without_the_printed_token(served):
    bare = urljoin(served[2], "/")
    for url in (bare, bare + "0" * 32, served[2][:-2]):
        assert {ask(url, path)[0] for path in ("/", "/contents", "/image/0")} == {403}
        assert ask(url, "/save", DRAFT)[0] == ask(url, "/delete", {"name": "any"})[0] == 403


@needs_chromium
def test_a_defect_is_placed_compared_undone_and_saved_for_good(served, browser):
    data, process, url = served
    with browser.new_page() as page:
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        canvas = page.locator("canvas")

        def shown():
            expect(canvas).to_have_attribute("aria-busy", "false", timeout=60_000)
            return canvas.evaluate("canvas => canvas.toDataURL()")

        page.locator("#images button").nth(1).click()
        page.get_by_label("Outlines").uncheck()
        empty = shown()
        page.get_by_label("Class").select_option(MARKUP)
        page.locator("#defects button").first.click()
        page.mouse.move(*on_screen(page, 256, 192))
        page.mouse.down()
        page.mouse.move(*on_screen(page, 180, 280), steps=4)
        page.mouse.up()
        page.get_by_label("Rotate").fill("40")
        turned = shown()
        page.get_by_label("Scale").fill("-1")
        assert len({empty, turned, shown()}) == 3
        page.get_by_role("button", name="Undo").click()
        assert shown() == turned
        page.get_by_label("Plain paste").check()
        assert shown() not in (turned, empty)
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#status")).to_contain_text("Saved as", timeout=60_000)
        page.reload()
        expect(page.locator("#saved-count")).to_have_text("1")
        page.locator("#saved button").click()
        expect(page.locator("#viewed text")).to_have_text(["Crack", MARKUP])
        assert page.title() == "Transplant defects" and not errors
        assert all(each.startswith((url, "data:")) for each in requests)

    process.kill()
    process.wait()
    out = data.with_name("out")
    (sample,) = read_set(out).splits["train"]
    assert [item.label for item in sample.instances] == ["Crack", MARKUP]
    origin = json.loads((out / "annotations.json").read_text())["annotations"][1][
        "transplanted_from"
    ]
    assert [*origin["centre"], origin["degrees"], origin["scale"]] == pytest.approx(
        [180, 280, 40, 1], abs=1
    )
    with serving(data, out) as (_, url):
        assert len(json.loads(ask(url, "/contents")[1])["saved"]) == 1


def start_a_draft(page, url):
    page.goto(url)
    page.locator("#images button").nth(1).click()
    page.locator("#defects button").first.click()
    page.get_by_label("Scale").fill("-1")
    return page.get_by_role("button", name="Save", exact=True), page.locator("#status")


def listed(out):
    return json.loads((out / "annotations.json").read_text())


@needs_chromium
def test_a_draft_outlasts_another_picture_and_a_slow_save(browser, tmp_path):
    with serving_here(BLADES_FOLDER, tmp_path) as server, browser.new_page() as page:
        save, status = start_a_draft(page, server.url)
        pictures, held = page.locator("#images button"), []
        pictures.nth(2).click()
        expect(save).to_be_disabled()
        expect(pictures.nth(1)).to_have_class("drafted")
        pictures.nth(1).click()
        expect(page.get_by_label("Scale")).to_have_value("-1")

        def save_slowly(meanwhile):
            with page.expect_request("**/save") as request:
                save.click()
            expect(page.locator("#save")).to_have_text("Saving…")
            expect(page.locator("#save")).to_be_disabled()
            meanwhile()
            while not held:
                page.wait_for_timeout(20)
            held.pop().continue_()
            expect(status).to_contain_text("Saved as")
            return request.value.post_data_json["placed"]

        page.route("**/save", lambda route: held.append(route))
        assert len(save_slowly(page.locator("#defects button").first.click)) == 1
        expect(pictures.nth(1)).to_have_class("drafted")
        page.get_by_role("button", name="Remove").click()  # the added one
        page.get_by_label("Rotate").fill("10")

        def begin_another():
            pictures.nth(2).click()
            page.locator("#defects button").first.click()

        assert len(save_slowly(begin_another)) == 1
        expect(page.locator(".drafted")).to_have_count(1)
        expect(pictures.nth(2)).to_have_attribute("aria-current", "true")
        expect(save).to_be_enabled()


@needs_chromium
def test_saving_again_makes_no_duplicate_and_labels_follow_a_deleted_picture(browser, tmp_path):
    with serving_here(BLADES_FOLDER, tmp_path) as server, browser.new_page() as page:
        save, status = start_a_draft(page, server.url)
        for answer in (r"\.png$", "and not again"):
            save.click()
            expect(status).to_contain_text(re.compile(answer))
            page.get_by_role("button", name="Undo").click()
        (picture,) = (tmp_path / "images").iterdir()
        picture.unlink()
        deadline = time.monotonic() + 60
        while listed(tmp_path)["annotations"]:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        save.click()
        expect(status).to_contain_text(re.compile(r"\.png$"))
        expect(page.locator("#saved-count")).to_have_text("1")
    assert picture.is_file() and len(listed(tmp_path)["annotations"]) == 2


@needs_chromium
def test_a_page_from_an_earlier_run_saves_nothing_and_asks_for_a_reload(browser, tmp_path):
    with browser.new_page() as page:
        with serving_here(BLADES_FOLDER, tmp_path) as server:
            save, status = start_a_draft(page, server.url)
        with serving_here(BLADES_FOLDER, tmp_path, server.server_port):
            save.click()
            expect(status).to_contain_text(re.compile("Not saved.*earlier run. Reload"))
    assert not listed(tmp_path)["images"]


def test_a_picture_that_changed_on_disk_is_not_saved_under_its_old_labels(tmp_path):
    data = shutil.copytree(BLADES_FOLDER, tmp_path / "blades")
    with serving_here(data, tmp_path / "out") as server:
        pictures = sorted((data / "images").iterdir())
        shutil.copy(pictures[4], pictures[1])
        assert b"has changed on disk" in ask(server.url, "/save", DRAFT)[1]
    assert not listed(tmp_path / "out")["images"]


def test_a_failed_save_stays_unsaved(tmp_path):
    labels, turned = tmp_path / "annotations.json", DRAFT["placed"][0] | {"degrees": 20}
    with serving_here(BLADES_FOLDER, tmp_path) as server:
        labels.unlink()
        labels.mkdir()
        assert ask(server.url, "/save", DRAFT)[0] == 422
        labels.rmdir()
        assert ask(server.url, "/save", DRAFT | {"placed": [turned]})[0] == 200
    assert len(list((tmp_path / "images").iterdir())) == len(listed(tmp_path)["images"]) == 1
    assert listed(tmp_path)["annotations"][-1]["transplanted_from"]["degrees"] == 20


@needs_chromium
def test_an_image_is_found_and_a_defect_is_dragged_in_and_moved_by_keys(browser, tmp_path):
    with serving_here(BLADES_FOLDER, tmp_path) as server, browser.new_page() as page:
        page.goto(server.url)
        search, found = page.get_by_label("Find an image"), page.locator("#images button:visible")
        for words, count in (("", 6), ("no such", 0), (" CRACK ", 2), ("2.jpg", 1), ("2 crack", 1)):
            search.fill(words)
            expect(found).to_have_count(count)
        found.click()
        page.get_by_label("Find a defect").fill("1.jpg")
        page.locator("#defects button").hover()
        page.mouse.down()
        page.mouse.move(*on_screen(page, 180, 280), steps=4)
        page.mouse.up()
        page.get_by_label("Scale").fill("-1")
        expect(page.locator("#scale-value")).to_have_text("0.50×")  # noqa: RUF001
        page.get_by_label("Rotate").click(position={"x": 80, "y": 8})
        degrees = page.get_by_label("Rotate").input_value()
        for key in ("ArrowRight", "Shift+ArrowRight", "Shift+ArrowUp", "Control+z"):
            page.keyboard.press(key)
        expect(page.locator("#degrees-value")).to_have_text(f"{degrees}°")
        page.locator("#defects button").click()
        page.keyboard.press("Delete")  # with the focus on the tile
        page.keyboard.press("Shift+ArrowDown")
        for key in ("Backspace", "ArrowLeft", "Delete"):
            search.press(key)
        page.keyboard.press("Control+s")
        expect(page.locator("#status")).to_contain_text("Saved as")
    _, added = listed(tmp_path)["annotations"]
    origin = added["transplanted_from"]
    assert origin["centre"] == pytest.approx([191, 290], abs=1)
    assert origin["degrees"] == int(degrees) > 0


@needs_chromium
def test_every_saved_picture_shows_its_labels_and_one_is_deleted(browser, tmp_path):
    library = Library(BLADES_FOLDER)
    with OutputFolder(tmp_path, library) as folder:
        transplant_in_bulk(Transplanter(library, read_meta_network(), ()), folder, 3, 0)
    oldest, middle, newest = read_set(tmp_path).splits["train"]
    with serving_here(BLADES_FOLDER, tmp_path) as server, browser.new_page() as page:
        page.goto(server.url)

        def expect_viewed(sample):
            expect(page.locator("#viewed-name")).to_have_text(sample.path.name)
            expect(page.locator("#viewed text")).to_have_text([i.label for i in sample.instances])

        search = page.get_by_label("Find a saved picture")
        search.fill(middle.path.name)
        expect(page.locator("#saved-count")).to_have_text("1 of 3")
        page.locator("#saved button:visible").click()
        page.keyboard.press("ArrowRight")
        expect_viewed(middle)
        page.keyboard.press("Escape")
        search.fill("")
        assert fits_a_narrow_window(page)
        page.locator("#saved button").first.click()
        expect_viewed(newest)
        page.keyboard.press("ArrowRight")
        expect_viewed(middle)
        page.once("dialog", lambda question: question.dismiss())
        page.keyboard.press("Delete")
        page.once("dialog", lambda question: question.accept())
        page.get_by_role("button", name="Delete").click()
        expect_viewed(oldest)
        expect(page.locator("#saved button")).to_have_count(2)
        assert ask(server.url, f"/saved-thumbnail/{oldest.path.stem}")[0] == 200
        assert ask(server.url, f"/saved/{middle.path.stem}")[0] == 404
        left = read_set(tmp_path)
        assert [each.path for each in left.splits["train"]] == [oldest.path, newest.path]
        assert left.problems == [] and not middle.path.exists()

        (users_own := tmp_path / "images/mine.png").write_bytes(b"not listed")
        assert ask(server.url, "/delete", {"name": "mine"})[0] == 200 and users_own.exists()
