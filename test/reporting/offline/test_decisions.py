import json
import shutil

import pytest

from aero_perception.media.captures.sources import find_capture_sources
from aero_perception.picking.scene.checks import FROZEN
from aero_perception.picking.scene.frozen_depth import FROZEN_DEPTH
from aero_perception.reporting.offline.decisions import OfflinePicker
from released_files import RELEASED


@pytest.mark.parametrize(("status", "reason"), [("NO_IMAGE", FROZEN), ("NO_3D", FROZEN_DEPTH)])
def test_a_snapshot_of_a_frozen_camera_gets_the_nodes_answer(tmp_path, status, reason):
    snapshot = shutil.copytree(RELEASED / "snapshot", tmp_path / "snapshot")
    records = json.loads((snapshot / "results.json").read_text())
    records[0] |= {"status": status, "reason": reason}
    (snapshot / "results.json").write_text(json.dumps(records))
    first = next(OfflinePicker({"model": "parts"}).decisions(find_capture_sources([snapshot])))
    assert (first.result.status.name, first.result.reason) == (status, reason)
