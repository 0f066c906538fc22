"""`aero view` on the real node, with headless Chromium as its user."""

import re
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect
from std_msgs.msg import String

from aero_perception.bench.local_ros import BIN, running
from browser import fits_a_narrow_window, opened
from rgbd_camera import GRIPPER, RgbdCamera

SLOWLY = {"timeout": 60_000}


def test_the_page_shows_what_came_before_it_and_listens_only_while_it_is_open(rig, tmp_path):
    failures, log = rig.node.create_publisher(String, "pick_failed", 10), tmp_path / "view.log"
    process = rig.enter_context(running([BIN / "aero", "view", rig.namespace], log))
    rig.start(on_request=True, **GRIPPER)
    RgbdCamera(rig).stream()
    status, pick = rig.detect()
    rig.wait_until(failures.get_subscription_count, "the node's subscription")
    failures.publish(String(data="gone"))
    url = rig.wait_until(lambda: re.search(r"http://127.0.0.1:\S+", log.read_text()), "a URL")[0]

    def listeners():
        return rig.node.count_subscribers(f"{rig.namespace}/view/decision")

    post = Request(f"{url}state", b"{}", {"Content-Type": "application/json"})
    for request, code in ((urljoin(url, "/state"), 403), (post, 404)):
        with pytest.raises(HTTPError, match=str(code)):
            build_opener(ProxyHandler({})).open(request)
    assert status == "FOUND" and not listeners()

    with opened(url) as page:
        listed, best = page.locator("#failures button"), page.locator("#parts button").first
        expect(best).to_have_text(f"1. {pick['class']} #{pick['id']}", **SLOWLY)
        expect(page.locator("#figures")).to_contain_text("picks_offered1picks_failed1", **SLOWLY)
        expect(listed).to_contain_text(["did not get part #gone"], **SLOWLY)
        rig.wait_until(listeners, "the viewer's subscription")

        failures.publish(String(data=pick["id"]))
        expect(listed).to_have_count(2, **SLOWLY)
        assert rig.set_parameter("min_length", 0.5).successful
        assert rig.detect()[0] == "NOTHING_PICKABLE"
        expect(page.locator("#status")).to_have_text("NOTHING_PICKABLE", **SLOWLY)
        expect(listed).to_have_count(3, **SLOWLY)
        listed.nth(1).click()
        expect(page.locator("#status")).to_have_text("FOUND", **SLOWLY)
        page.get_by_role("button", name="Paused").click()
        expect(page.locator("#status")).to_have_text("NOTHING_PICKABLE", **SLOWLY)
        assert fits_a_narrow_window(page)
    rig.wait_until(lambda: not listeners(), "the end of the subscription")
    assert process.poll() is None and "Traceback" not in log.read_text() + rig.log
