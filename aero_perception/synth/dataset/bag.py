"""Turns a folder of simulated frames into an RGB-D bag. It needs none of the `synth` extra."""

from pathlib import Path

from aero_perception.media.depth_cameras import DepthCamera
from aero_perception.media.rgbd_bag import RgbdFrame, write_rgbd_bag
from aero_perception.media.stored_frames import StoredFrame, read_stored_frames


def write_bag(
    folder: Path,
    out: Path,
    depth_errors: bool = False,
    camera: DepthCamera = DepthCamera.STRUCTURED_LIGHT,
) -> int:
    """Writes a set's frames to a bag in the order of annotations.json, and returns their count."""
    count = 0

    def converted(frame: StoredFrame) -> RgbdFrame:
        nonlocal count
        count += 1
        mounts = {a["category"]: a["pose"] for a in frame.annotations if "mount_size" in a}
        return RgbdFrame(frame.image, frame.depth, frame.intrinsics, mounts)

    write_rgbd_bag(out, map(converted, read_stored_frames(folder, depth_errors, camera)))
    return count
