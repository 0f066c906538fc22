"""Writes bags of images alone, as inputs for the tests."""

from itertools import count

import numpy as np

from aero_perception.media.bags import COMPRESSED, RAW, BagMessage, serialise_image, write_bag
from aero_perception.media.camera_images import Header, RawImage


def write_image_bag(
    path, images, topic="/camera/image_raw", *, stamps_ns=None, frame_id="camera", storage="mcap"
):
    """Arrays are stored as bgr8, and a CompressedImage goes to `topic`/compressed."""

    def message(image, stamp_ns):
        image = RawImage.from_bgr(image) if isinstance(image, np.ndarray) else image
        kind = RAW if isinstance(image, RawImage) else COMPRESSED
        name = topic if kind == RAW else topic.removesuffix("/compressed") + "/compressed"
        serialised = serialise_image(image, kind, Header(stamp_ns, frame_id))
        return BagMessage(name, kind, stamp_ns, serialised)

    write_bag(path, map(message, images, stamps_ns or count(10**9, 10**8)), storage)
