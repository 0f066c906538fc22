"""Saves frames with their results, as bags that `aero replay` plays."""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import yaml
from rclpy.serialization import serialize_message
from sensor_msgs.msg import CompressedImage
from std_msgs.msg import String

from aero_perception import __version__
from aero_perception.core.errors import InputError
from aero_perception.media.bags import BagMessage, write_bag
from aero_perception.media.drawing import as_jpeg
from aero_perception.media.rgbd_bag import DEPTH_TOPIC, IMAGE_TOPIC, INFO_TOPIC
from aero_perception.media.snapshot_files import (
    FORMAT_VERSION,
    PARAMETERS_FILE,
    RESULTS_FILE,
    RESULTS_TOPIC,
)
from aero_perception.media.topics import COMPRESSED, COMPRESSED_DEPTH
from aero_perception.picking.multi_bin import ANY_PICK
from aero_perception.ros.result import Result

FRAME_GAP_NS = 500_000_000  # in the bag, however far apart the frames were taken
# With these as they were, a node would not answer a replay, or would save snapshots of it.
NOT_REPLAYED = ("autostart", "on_request", "trigger_service", "use_sim_time", "snapshot_on_failure")
ON_REQUEST, ON_FAILURE = "snapshot", "failed_pick"
PICTURE_FILE = "decision_{}.jpg"  # by the frame's number


@dataclass(frozen=True)
class SnapshotEntry:
    """A result, with the parameters and the model that were in force."""

    result: Result
    parameters: dict[str, Any]
    model_sha256: dict[str, str]

    def record(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "release": __version__,
            "status": self.result.status.name,
            **self.result.summary(),
            "detections": self.result.details(),
            "order": self.result.order,
            "request": (self.result.request or ANY_PICK)._asdict(),
            "model_sha256": self.model_sha256,
            "parameters": self.parameters,
        }


def folder_for(setting: str, namespace: str) -> Path:
    """A node's own folder, so that its quota never removes another node's snapshots."""
    default = Path(os.environ.get("ROS_HOME") or "~/.ros") / "aero_snapshots"
    folder = Path(setting or default)
    try:
        return (folder.expanduser() / namespace.strip("/")).absolute()
    except RuntimeError as error:
        raise InputError(
            f"cannot write a snapshot to {folder}: {folder.parts[0]} is no user's home folder; "
            "set snapshot_folder to a path such as ~/snapshots"
        ) from error


def write_snapshot(parent: Path, kind: str, entries: Sequence[SnapshotEntry]) -> Path:
    """Writes a snapshot whole, or leaves nothing."""
    path = parent / f"{kind}_{datetime.now(timezone.utc):%Y%m%d_%H%M%S_%f}"
    staging = parent / f".{path.name}"
    records = [entry.record() for entry in entries]
    replayed = {
        k: v for k, v in entries[-1].parameters.items() if k not in NOT_REPLAYED and v != []
    }
    try:
        staging.mkdir(parents=True)
        draft = staging / path.name
        write_bag(draft, _messages(entries, records))
        (draft / RESULTS_FILE).write_text(json.dumps(records, indent=1), encoding="utf-8")
        parameters = yaml.safe_dump({"/**": {"ros__parameters": replayed}})
        (draft / PARAMETERS_FILE).write_text(parameters, encoding="utf-8")
        for number, entry in enumerate(entries):
            if draw := entry.result.picture:
                (draft / PICTURE_FILE.format(number)).write_bytes(as_jpeg(draw(entry.result)))
        draft.rename(path)
    except OSError as error:
        raise InputError(f"cannot write a snapshot to {parent}: {error.strerror}") from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    return path


def keep_to_quota(parent: Path, megabytes: float) -> None:
    """Removes the oldest snapshots of failed picks.

    Those that a user asked for always stay, and so do those to which a user has added a file.
    """
    ours = re.compile(rf"{ON_FAILURE}_\d{{8}}_\d{{6}}_\d{{6}}")
    used = 0
    for path in sorted((p for p in parent.iterdir() if ours.fullmatch(p.name)), reverse=True):
        written = {RESULTS_FILE, PARAMETERS_FILE, "metadata.yaml", f"{path.name}.mcap"}
        written.add(PICTURE_FILE.format(0))
        if not path.is_dir() or {file.name for file in path.iterdir()} - written:
            continue
        size = sum(file.stat().st_size for file in path.iterdir())
        if used + size > megabytes * 1e6:
            shutil.rmtree(path)
        else:
            used += size


def _messages(
    entries: Sequence[SnapshotEntry], records: Sequence[dict[str, Any]]
) -> Iterator[BagMessage]:
    for index, (entry, record) in enumerate(zip(entries, records, strict=True)):
        result = entry.result
        messages = {INFO_TOPIC: result.info}
        for frame, topic, suffix in (
            (result.depth, DEPTH_TOPIC, COMPRESSED_DEPTH),
            (result.frame, IMAGE_TOPIC, COMPRESSED),
        ):
            if frame is not None:
                messages[topic + suffix * isinstance(frame.message, CompressedImage)] = (
                    frame.message
                )
        for topic, message in (messages | {RESULTS_TOPIC: String(data=json.dumps(record))}).items():
            if message is not None:
                kind = f"{type(message).__module__.partition('.')[0]}/msg/{type(message).__name__}"
                yield BagMessage(
                    topic, kind, (index + 1) * FRAME_GAP_NS, serialize_message(message)
                )
