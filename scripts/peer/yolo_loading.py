"""Imports Ultralytics with its connections switched off. It is AGPL, so only the peer's own
environment has it, and the programs that use it talk to ours through files and pipes."""

import os
from pathlib import Path
from typing import Any

FRAME_HW = (480, 640)


def ultralytics_model(source: Path | str, folder: Path, task: str) -> Any:
    os.environ |= {
        "YOLO_OFFLINE": "1",
        "YOLO_AUTOINSTALL": "0",
        "YOLO_CONFIG_DIR": str(folder),
        "OPENVINO_TELEMETRY_OPTOUT": "1",
        "NNCF_CI": "1",
    }
    import ultralytics

    ultralytics.settings.update(sync=False)
    return ultralytics.YOLO(source, task=task)
