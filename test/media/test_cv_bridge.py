"""Our decoding beside the real cv_bridge, which runs in the system's Python (python3-cv-bridge)."""

import os
import subprocess

import cv2
import numpy as np
import pytest

from aero_perception.media.encodings import ENCODINGS, decode_raw

HEIGHT, WIDTH = 24, 32
REFERENCE = """
import sys, numpy as np, cv_bridge
from sensor_msgs.msg import Image
converted = {}
for encoding, rows in np.load(sys.argv[1]).items():
    message = Image(height=len(rows), width=int(sys.argv[3]), step=rows.shape[1], encoding=encoding)
    message.data = rows.tobytes()
    try:
        converted[encoding] = cv_bridge.CvBridge().imgmsg_to_cv2(message, "bgr8")
    except (cv_bridge.CvBridgeError, RuntimeError):
        pass
np.savez(sys.argv[2], **converted)
"""
# OpenCV's type names and the planar formats are ours alone.
NAMED = [name for name in ENCODINGS if not name[0].isdigit() and not name.startswith("nv")]
MUST_BE_SHARED = {name for name in NAMED if "y" not in name or "bayer" in name} | {"yuv422"}


def system_python(*arguments):
    # Without the variables that point at this environment's ROS libraries.
    environment = {"PATH": os.environ["PATH"]}
    return subprocess.run(["/usr/bin/python3", *arguments], env=environment, capture_output=True)


def message_rows(encoding):
    channels = (
        4
        if "rgba" in encoding or "bgra" in encoding
        else 3
        if encoding[:3] in ("rgb", "bgr")
        else 1
    )
    channels = 2 if encoding[0] in "uy" else channels
    samples = np.random.default_rng(0).random((HEIGHT, WIDTH * channels))
    kind = np.uint16 if encoding.endswith("16") else np.uint8
    return (samples * np.iinfo(kind).max).astype(kind).view(np.uint8)


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    if (
        not os.access("/usr/bin/python3", os.X_OK)
        or system_python("-c", "import cv_bridge").returncode
    ):
        assert not os.environ.get("CI"), "CI must install python3-cv-bridge"
        pytest.skip("Debian's python3-cv-bridge is not installed")
    given, converted = (
        tmp_path_factory.mktemp("cv_bridge") / name for name in ("in.npz", "out.npz")
    )
    np.savez(given, **{encoding: message_rows(encoding) for encoding in NAMED})
    done = system_python("-c", REFERENCE, given, converted, str(WIDTH))
    assert done.returncode == 0, done.stderr.decode()
    return dict(np.load(converted))


def test_every_encoding_that_both_know_gives_the_same_pixels(reference):
    assert set(reference) >= MUST_BE_SHARED
    for encoding, expected in reference.items():
        rows = message_rows(encoding)
        size = {"height": HEIGHT, "width": WIDTH, "step": rows.shape[1]}
        ours = decode_raw(rows.tobytes(), **size, encoding=encoding, is_bigendian=False)
        # We round to 8 bits before the conversion, and cv_bridge after it.
        assert cv2.absdiff(ours, expected).max() <= encoding.endswith("16"), encoding
