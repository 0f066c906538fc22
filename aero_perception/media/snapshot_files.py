"""The files of a snapshot, for the node that writes them and the commands that read them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from aero_perception.core.errors import InputError

FORMAT_VERSION = 1
RESULTS_FILE, PARAMETERS_FILE = "results.json", "parameters.yaml"
RESULTS_TOPIC = "/snapshot/results"


def is_snapshot(folder: Path) -> bool:
    """Whether a folder is a snapshot. A user's bag may have a results.json, but not its topic."""
    try:
        has_topic = RESULTS_TOPIC.encode() in (folder / "metadata.yaml").read_bytes()
    except OSError:
        return False
    return has_topic and (folder / RESULTS_FILE).is_file()


def read_records(snapshot: Path) -> list[dict[str, Any]]:
    """What the node concluded from each frame, and with which parameters."""
    path = snapshot / RESULTS_FILE
    try:
        records = json.loads(path.read_bytes())
        newest = max(record["format_version"] for record in records)
        if newest > FORMAT_VERSION:
            raise InputError(
                f"{path} has format version {newest}, and this release reads version "
                f"{FORMAT_VERSION}. Update aero_perception."
            )
        return [record | {"parameters": dict(record["parameters"])} for record in records]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path}: is damaged; move it away to read the snapshot as a plain bag"
        ) from error
