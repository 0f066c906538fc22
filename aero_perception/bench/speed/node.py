"""Times the real node in a process of its own, in turns with the bare Engine at the same rate."""

from __future__ import annotations

import itertools
import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from aero_perception.bench.local_ros import memory_mb, running, use_private_domain
from aero_perception.bench.speed.engine import frames_for
from aero_perception.bench.timing import Stopwatch, spread
from aero_perception.core.errors import AeroError
from aero_perception.inference.engine import Engine
from aero_perception.media.stored_frames import read_stored_frames
from aero_perception.ros.diagnostics.latency_probe import RoundTrip, latency_probe

RATE_HZ = 30
FRAMES_PER_ROUND = 60
PATIENCE_SECONDS = 120
START_NODE = "from aero_perception.ros.executables import parts_detector; parts_detector()"


def measure_node(model: str, device: str, threads: int | None, rounds: int) -> dict[str, Any]:
    use_private_domain()
    with Engine(model, device, threads) as engine, tempfile.TemporaryDirectory() as logs:
        pictures = [frame.image for frame in read_stored_frames(frames_for(engine.description))]
        settings = {"model": json.dumps(str(engine.folder)), "device": device, "threads": threads}
        options = [word for n, v in settings.items() if v for word in ("-p", f"{n}:={v}")]
        log, watch, coming = Path(logs, "node.log"), Stopwatch(), itertools.cycle(pictures)

        def after(count: int) -> Callable[[int], bool]:
            deadline = time.monotonic() + PATIENCE_SECONDS

            def stop(answered: int) -> bool:
                if node.poll() is not None or time.monotonic() > deadline:
                    raise AeroError(f"The node did not answer.\n{log.read_text()}")
                return answered >= count

            return stop

        with latency_probe("parts", pictures) as probe:
            started = time.monotonic()
            with running([sys.executable, "-c", START_NODE, "--ros-args", *options], log) as node:
                first = probe.stream(RATE_HZ, after(10))[1][0]
                answers: list[RoundTrip] = []
                frames_sent, inside_ms = 0, []
                for _ in range(rounds):
                    sent, answered = probe.stream(RATE_HZ, after(FRAMES_PER_ROUND))
                    frames_sent, answers = frames_sent + sent, answers + answered
                    inside_ms.append(float(probe.diagnostics.get("latency_ms", "nan")))
                    for _ in range(FRAMES_PER_ROUND):
                        # A processor that has rested is slower, so the Engine rests as well.
                        time.sleep(-time.monotonic() % (1 / RATE_HZ))
                        lap = watch.start()
                        engine.detect(next(coming))
                        lap("engine")
                memory = memory_mb(node.pid, peak=True)
    return {
        "rate_hz": RATE_HZ,
        "frames_sent": frames_sent,
        "frames_answered": len(answers),
        "detections_per_frame": float(np.mean([answer.detections for answer in answers])),
        "camera_to_result_ms": spread([answer.milliseconds for answer in answers]),
        "arrival_to_result_ms_median": float(np.median(inside_ms)),
        "engine_ms": spread(watch.laps["engine"]),
        "start_to_first_result_s": first.arrival - started,
        "peak_memory_mb": memory,
    }
