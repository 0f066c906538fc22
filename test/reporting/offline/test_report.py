import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest

from aero_perception.core.errors import InputError
from aero_perception.media.captures.stored import CaptureSource, StoredCapture
from aero_perception.media.sources import Unreadable
from aero_perception.reporting.offline import report
from aero_perception.reporting.offline.decisions import Decision
from aero_perception.reporting.offline.report import PickReport
from toy_pile import Pile

PILE = Pile().bolt((-0.05, 0)).washer((0.05, 0), visibility=0.5)


@pytest.fixture(autouse=True)
def with_a_plain_picture(monkeypatch):
    monkeypatch.setattr(Decision, "jpeg", property(lambda _: bytes(200_000)))


def write(folder, results, kind="bag", stop=None):
    stored = StoredCapture(CaptureSource(Path("run"), kind, "<i>run"), 0, PILE.capture(), {})
    page = PickReport(folder, {"pick_classes": "<b>"})
    with page.written_at_the_end():
        for index, result in enumerate(results):
            page.add(Decision(replace(stored, index=index), result, None))
        page.add_unreadable(Unreadable("<u>.png is cut short"))
        if stop:
            raise stop
    return page.page


def test_reasons_are_counted_and_a_bags_repeated_answer_has_one_picture(tmp_path):
    page = write(tmp_path, [PILE.pick()] * 3 + [Pile().pick()]).read_text()
    assert page.count("<img") == 2 and "the same answer for the next 2" in page
    assert 'covered by something</a></th><td class="count">3<' in page
    assert 'EMPTY</small></th><td class="count">1<' in page and "is cut short" in page
    assert not any(markup in page for markup in ("<i>", "<u>", "pick_classes: <b>"))
    assert [path.name for path in tmp_path.glob("[!.]*")] == ["index.html"]


def test_memory_stays_flat_and_a_rare_answer_keeps_its_picture(tmp_path, monkeypatch):
    monkeypatch.setattr(report, "MAX_PICTURES", 60)
    results = [PILE.pick()] * 70 + [Pile().pick()]
    tracemalloc.start()
    path = write(tmp_path, results, "snapshot")
    write(tmp_path, results, "snapshot")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 2
    assert path.read_text().count("<img") == 61


def test_a_stopped_run_says_so_and_a_users_page_stays(tmp_path):
    write(tmp_path, [PILE.pick()])
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path, [], stop=KeyboardInterrupt)
    assert "The run was cut short" in (tmp_path / "index.html").read_text()
    with pytest.raises(KeyboardInterrupt), PickReport(tmp_path, {}).written_at_the_end():
        raise KeyboardInterrupt
    assert not (tmp_path / "index.html").exists()
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="not written by aero pick"):
        PickReport(tmp_path, {})
