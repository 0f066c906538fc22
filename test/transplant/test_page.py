"""The real command, with headless Chromium as its user."""

import http.client
import json
import os
import re
import shutil
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from aero_perception.bench.local_ros import BIN, running
from aero_perception.core.bundled import BLADES_FOLDER
from aero_perception.data.reading import read_set

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
MARKUP = "<img src=x onerror=document.title='run'>"
DRAFT = {"image": 1, "placed": [{"defect": 0, "x": 200, "y": 250, "degrees": 0, "scale": 1}]}


@contextmanager
def serving(data, out):
    log, deadline = out.with_suffix(".log"), time.monotonic() + 120
    with running([BIN / "aero", "transplant", data, "--out", out, "--interactive"], log) as process:
        while not (address := re.search(r"http://127.0.0.1:(\d+)/", log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield process, int(address[1])


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    data = shutil.copytree(BLADES_FOLDER, tmp_path_factory.mktemp("page") / "blades")
    labels = data / "annotations.json"
    labels.write_text(labels.read_text().replace("Burn", MARKUP))
    with serving(data, data.with_name("out")) as (process, port):
        yield data, process, port


def ask(port, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    headers = {"Content-Type": "application/json"} | {
        k.replace("_", "-"): v for k, v in headers.items()
    }
    connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    response = connection.getresponse()
    return response.status, response.read()


def test_only_the_page_is_answered_and_only_with_its_set(served):
    data, _, port = served
    assert ask(port, "/preview", DRAFT)[0] == ask(port, "/image/5")[0] == 200
    for foreign in (
        {"Origin": "http://localhost:1"},
        {"Host": f"other.invalid:{port}"},
        {"Sec_Fetch_Site": "cross-site"},
    ):
        assert ask(port, "/save", DRAFT, **foreign)[0] == ask(port, "/image/0", **foreign)[0] == 403
    assert ask(port, "/save", DRAFT, Content_Type="text/plain")[0] == 422
    for path in ("/image/6", "/image/-1", "/server.py", "/../annotations.json"):
        assert ask(port, path)[0] == 404
    for change, status in (({"scale": 0}, 400), ({"x": float("nan")}, 400), ({"x": -900}, 422)):
        assert ask(port, "/save", DRAFT | {"placed": [DRAFT["placed"][0] | change]})[0] == status
    assert b"covers another" in ask(port, "/save", DRAFT | {"placed": DRAFT["placed"] * 2})[1]
    assert not any((data.with_name("out") / "images").iterdir())


@pytest.mark.skipif(not (CHROMIUM or os.environ.get("CI")), reason="needs Chromium")
def test_a_defect_is_placed_compared_undone_and_saved_for_good(served):
    data, process, port = served
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[ONLY_LOOPBACK])
        page, requests, errors = browser.new_page(), [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"http://127.0.0.1:{port}/")
        canvas = page.locator("canvas")

        def shown():
            expect(canvas).to_have_attribute("aria-busy", "false", timeout=60_000)
            return canvas.evaluate("canvas => canvas.toDataURL()")

        def on_screen(x, y):
            box = canvas.bounding_box()
            zoom = min(box["width"] / 512, box["height"] / 384)
            middle_x, middle_y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            return middle_x + (x - 256) * zoom, middle_y + (y - 192) * zoom

        page.locator("#images button").nth(1).click()
        page.get_by_label("Outlines").uncheck()
        empty = shown()
        page.get_by_label("Class").select_option(MARKUP)
        page.locator("#defects button").first.click()
        page.mouse.move(*on_screen(256, 192))
        page.mouse.down()
        page.mouse.move(*on_screen(180, 280), steps=4)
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
        assert page.title() == "Transplant defects" and not errors
        assert all(url.startswith((f"http://127.0.0.1:{port}/", "data:")) for url in requests)
        browser.close()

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
    with serving(data, out) as (_, port):
        assert len(json.loads(ask(port, "/contents")[1])["saved"]) == 1
