"""`aero pick` against the real node."""

import array
import json
from pathlib import Path

import numpy as np
import pytest
import yaml
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import String
from std_srvs.srv import Trigger
from typer.testing import CliRunner
from vision_msgs.msg import Detection3DArray

from aero_perception.cli.main import app
from aero_perception.core.bundled import SAMPLE_FOLDER
from aero_perception.media.drawing import as_jpeg
from aero_perception.ros.outputs.messages import image_message
from detector_rig import header
from rgbd_camera import GRIPPER, RgbdCamera, depth_message, stored_frames, xyz


def aero_pick(folder, *arguments):
    outputs = "--json", folder / "picks.jsonl", "--draw", folder
    result = CliRunner().invoke(app, ["pick", *map(str, arguments + outputs)])
    assert result.exit_code == 0, result.output
    return result.output, [json.loads(x) for x in (folder / "picks.jsonl").read_text().splitlines()]


def stream_unchanged(rig, frame):
    camera, (height, width) = RgbdCamera(rig), frame.depth.shape

    def shoot():
        stamp, k = header(), frame.intrinsics.ravel()
        camera.infos.publish(CameraInfo(header=stamp, width=width, height=height, k=k))
        camera.depths.publish(depth_message(frame.depth * 1000, stamp, unit=1))
        camera.images.publish(image_message(frame.image, stamp))

    rig.node.create_timer(0.2, shoot)


def test_the_node_its_snapshot_and_the_command_agree_on_picks_and_picture(rig, tmp_path):
    values = GRIPPER | {"finger_gap": 0.003, "roi": [20, 10, 630, 470], "device": "cpu"}
    file = tmp_path / "cell.yaml"
    file.write_text(yaml.safe_dump({"/**": {"ros__parameters": values}}))
    picks, pictures = rig.collect(Detection3DArray, "picks"), rig.collect(Image, "annotated")
    failures = rig.node.create_publisher(String, "pick_failed", 10)
    rig.start("--params-file", file, snapshot_folder=tmp_path, noiseless_camera=True)
    stream_unchanged(rig, stored_frames()[4])
    status, first = rig.detect()

    def pictures_of_picks():
        return [each for each in pictures if each.header in [offer.header for offer in picks]]

    picture = rig.wait_until(pictures_of_picks, "picks and their picture")[0]

    record = aero_pick(tmp_path / "set", SAMPLE_FOLDER, "--params", file)[1][4]
    ranked = sorted((p for p in record["detections"] if "rank" in p), key=lambda p: p["rank"])
    assert (record["status"], record["pose"]) == (status, first["pose"]) and len(ranked) > 2
    assert [list(part["pose"]["position"].values()) for part in ranked] == [
        pytest.approx(xyz(each.results[0].pose.pose.position), abs=1e-6)
        for each in picks[0].detections
    ]
    drawn = (tmp_path / "set" / Path(record["image"]).name).read_bytes()
    shown = np.reshape(picture.data, (picture.height, picture.width, 3))
    assert drawn == as_jpeg(shown)

    # The next answer rests on a failed pick, and the one after it on another parameter too.
    rig.wait_until(failures.get_subscription_count, "the node's subscription")
    failures.publish(String(data=first["id"]))
    rig.wait_until(lambda: picks[-1].detections[0].id != first["id"], "another best pick")
    assert rig.detect()[1]["id"] != first["id"]
    assert rig.set_parameter("min_length", 0.5).successful
    assert rig.detect()[0] == "NOTHING_PICKABLE"
    snapshot = Path(rig.call(Trigger, "snapshot").message)
    saved = json.loads((snapshot / "results.json").read_text())
    output, replayed = aero_pick(tmp_path / "again", snapshot)
    assert len(saved) == 3 and "the node" not in output
    for number, (then, now) in enumerate(zip(saved, replayed, strict=True)):
        assert now == {key: then[key] for key in now if key != "image"} | {"image": now["image"]}
        drawn = (tmp_path / "again" / snapshot.name / f"{number:06d}.jpg").read_bytes()
        assert drawn.startswith((snapshot / f"decision_{number}.jpg").read_bytes())
    assert "the node answered FOUND" in aero_pick(tmp_path, snapshot, "-p", "min_length:=0.5")[0]


def test_a_snapshot_keeps_what_the_node_learned_from_its_topic_and_stream(rig, tmp_path):
    rig.start("-r", "image:=image_rect", snapshot_folder=tmp_path)
    grey = stored_frames()[0].image[..., 1].astype("<u2") * 16
    frame = Image(header=header(), height=480, width=640, step=1280, encoding="mono16")
    frame.data = array.array("B", grey.tobytes())
    rig.answer_to(rig.camera("image_rect"), frame)
    rig.wait_until(lambda: rig.figures().get("picks", "").startswith("NO_3D"), "its result")
    snapshot = Path(rig.call(Trigger, "snapshot").message)
    (record,) = json.loads((snapshot / "results.json").read_text())
    assert (record["parameters"]["rectified"], record["parameters"]["bit_depth"]) == (True, 12)
    assert record["detections"] and (snapshot / "decision_0.jpg").is_file()
